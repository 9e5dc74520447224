; The Windows installer. It is for one user, so it needs no administrator. The games are in
; %APPDATA%\hexaid, which nothing here touches.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinMessages.nsh

!define WINDOW "$INSTDIR\hexaid-window.exe"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\hexaid"

Name "hexaid ${VERSION}"
OutFile "..\..\dist\hexaid-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\hexaid"

!define MUI_ICON "hexaid.ico"
!define MUI_UNICON "hexaid.ico"
!define MUI_WELCOMEPAGE_TEXT "This installs hexaid for you alone. Any games that you have are kept."
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your games and scenarios are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL "Close hexaid first. Your game is saved." /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro WaitForBoth
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "$INSTDIR\hexaid.exe"
!macroend

; Only what an installer put there, whatever else the folder has.
!macro RemoveProgram
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "${WINDOW}"
  Delete "$INSTDIR\hexaid.exe"
!macroend

; Explorer then reads the PATH and the kinds of file again.
!macro TellWindows
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro WaitForBoth
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "hexaid\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ExecWait '"${WINDOW}" --installed'

  SetOutPath "$DOCUMENTS" ; A shortcut starts in this folder.
  CreateShortcut "$SMPROGRAMS\hexaid.lnk" "${WINDOW}"
  WriteRegStr HKCU "${CLASSES}\.hexaid" "" "hexaid.game"
  WriteRegStr HKCU "${CLASSES}\hexaid.game" "" "hexaid game"
  WriteRegStr HKCU "${CLASSES}\hexaid.game\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "${CLASSES}\hexaid.game\shell\open\command" "" '"${WINDOW}" "%1"'

  WriteRegStr HKCU "${LISTING}" DisplayName "hexaid"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  !insertmacro TellWindows
SectionEnd

Section Uninstall
  !insertmacro WaitForBoth
  ExecWait '"${WINDOW}" --uninstalled'
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\hexaid.lnk"
  DeleteRegKey HKCU "${CLASSES}\.hexaid"
  DeleteRegKey HKCU "${CLASSES}\hexaid.game"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellWindows
SectionEnd
