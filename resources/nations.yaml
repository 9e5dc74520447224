# The nations of Axis & Allies Miniatures. docs/reference/standard-game.md says how sure each fact is.
nations:
  Germany: {alliance: axis, also-called: [German, GE, GER, Deutschland]}
  Italy: {alliance: axis, also-called: [Italian, IT]}
  Japan: {alliance: axis, also-called: [Japanese, JA, JP]}
  Romania: {alliance: axis, also-called: [Romanian, Rumania]}
  Hungary: {alliance: axis, also-called: [Hungarian]}
  Slovakia: {alliance: axis, also-called: [Slovak]}
  Finland: {alliance: axis, also-called: [Finnish]}
  Bulgaria: {alliance: axis, also-called: [Bulgarian]}
  Croatia: {alliance: axis, also-called: [Croatian]}
  US: {also-called: [USA, United States, American]}
  UK: {also-called: [GB, Britain, Great Britain, United Kingdom, British]}
  USSR: {also-called: [Soviet, Soviet Union, Russia, Russian]}
  Australia: {also-called: [Australian]}
  Belgium: {also-called: [Belgian]}
  Canada: {also-called: [Canadian]}
  China: {also-called: [Chinese, Nationalist China]}
  France: {also-called: [French]}
  Greece: {also-called: [Greek]}
  New Zealand: {also-called: [NZ]}
  Poland: {also-called: [Polish]}
  South Africa: {also-called: [SA, South African]}
  Yugoslavia: {also-called: [Yugoslav]}

# An army must fit within one line, or be of one nation. The number is the first year that counts.
together:
  - {Germany: 0, Italy: 0, Hungary: 0, Romania: 0, Slovakia: 0, Finland: 0, Bulgaria: 0, Croatia: 0}
  - {US: 0, UK: 0, Australia: 0, Canada: 0, South Africa: 0, New Zealand: 0, Poland: 1940, France: 1941}
  - {UK: 0, France: 0, Belgium: 0}
  - {US: 0, UK: 0, China: 0}
  - {UK: 0, Greece: 0}
