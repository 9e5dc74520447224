# The rail's icons, as SVG paths that are stroked in a square of 24. A tool's has the tool's name.
units: M6 3v15l4-3.6 2.8 6.1 2.7-1.2-2.8-6H18z
referee: M6 21V4h12l-3 4.2 3 4.3H6
sight: M2 12q10-13 20 0-10 13-20 0zm7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0
ruler: M2.5 16.5l14-14 5 5-14 14zm4-4 2 2m1.3-5.3 2.6 2.6m.7-5.9 2 2
move: M4 20c1-9 9-4 15-15m-6.5.7L19.5 4l.8 7
dice: M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zm1.5 4.5h.3m3.1 3.5h.3m3.1 3.5h.3
edge: M7 14a3.6 3.6 0 0 1-.5-7.2 5.2 5.2 0 0 1 9.8-.4A3.8 3.8 0 0 1 17.5 14zM3 18l3 3 4-3 4 3 4-3 3 3
odds: M5 20v-7m7 7V4m7 16V9
forces: M9 9h11v11H9zm6-3V4H4v11h2
log: M5 6h14M5 12h14M5 18h9
post: M12 15V3M8 7l4-4 4 4M8 11H4v10h16V11h-4
photo: M3 7h4l2-3h6l2 3h4v13H3zm5.5 6a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0
paint: M20 3l1 1-9 11-3-3zM9 12c-5 1-2 6-6 8 5 1 9-1 9-5
places: M12 22C2 11 6 3 12 3s10 8 0 19zm-2-12a2 2 0 1 0 4 0 2 2 0 1 0-4 0
zones: M4 8V4h4m8 0h4v4m0 8v4h-4m-8 0H4v-4m5-7h6v6H9z
sheets: M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14
numbers: M10 4L8 20m8-16-2 16M5 9h15M4 15h15
rules: M5 6h4m3 0h7M5 12h8m3 0h3M5 18h3m3 0h8
learn: M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14
