# The rules that the editor offers. Each is added with ids of its own, and `first` and `second` stand
# for the two sides. Its `areas` have still to be drawn, and its `wins` go into the scenario's result.
- group: Sight and weather
  title: Night, until a rolled dawn
  text: Nothing is seen beyond a short range. From some turn on, a roll may end that.
  tables: [hexes]
  parts:
    night: {kind: night, heading: Night, sight: 2, until: dawn}
    dawn: &dawn {kind: timed-roll, heading: Night, shown-when: not dawn, name: The dawn,
                 question: "Does the dawn come?", from-turn: 4, needs: [5+, 4+, 3+, 2+, automatic]}
- group: Sight and weather
  title: Night, until a rolled dawn
  text: Nothing is seen beyond some inches. From some turn on, a roll may end that.
  tables: [open]
  parts:
    night: {kind: night, heading: Night, sight: 12, until: dawn}
    dawn: *dawn
- group: Sight and weather
  title: Fog or smoke, with no dice
  text: It lies where you paint it, and cuts sight short. It can drift, come later, or lift.
  tables: [hexes]
  areas: {bank: the foggy ground}
  parts:
    fog: {kind: mist, heading: Weather, name: The fog, area: bank, depth: 1, drifts: 0}
- group: Sight and weather
  title: Smoke with density dice
  text: It lies where you paint it. Its dice, its movement rolls and its thinning are Tractable's.
  tables: [hexes]
  areas: {cloud: the smoky ground}
  of-tractable: smoke
- group: Sight and weather
  title: Drifting mist or smoke
  text: A bank of it cuts sight short, and moves each turn.
  tables: [open]
  areas: {bank: the misty ground}
  parts:
    mist: {kind: mist, heading: Weather, name: The mist, area: bank, towards: east}
- group: Sight and weather
  title: Fog that lifts
  text: It shortens spotting everywhere, and thins a level at a time.
  tables: [open]
  parts:
    fog: {kind: timed-roll, heading: Fog, name: The fog, question: "Does the fog lift a level?",
          track: [2, 1, 0], from-turn: 2, needs: [5+]}
    spotting:
      kind: spotting
      heading: Fog
      pinned: yes
      weather: fog
      ladder: [3, 6, 12, 18, 24, 36]
      cases: {in the open: {inches: 24}, in cover: {inches: 12, in-cover: yes}}
- group: Sight and weather
  title: Smoke laid during play
  text: One side has a few rounds, to put where it likes.
  tables: [hexes]
  parts:
    smoke-rounds: {kind: smoke-rounds, name: Smoke rounds, side: first}
- group: Sight and weather
  title: Smoke laid during play
  text: One side has a few rounds, to put where it likes.
  tables: [open]
  parts:
    smoke-rounds: {kind: smoke-rounds, name: Smoke rounds, side: first, radius: 3}
- group: Sight and weather
  title: Tractable's smoke
  text: Density dice, a rolled edge, and a roll to thin. It needs a stream.
  tables: [hexes]
  of-tractable: smoke

- group: Forces
  title: Reinforcements on a set turn
  text: Some units wait off the table, and enter at an edge.
  tables: [hexes, open]
  areas: {entry: the entry point}
  parts:
    reinforcements: {kind: trigger, heading: Arrivals, name: Reinforcements, when: turn 3+,
                     brings: [second], enter: [{area: entry}]}
- group: Forces
  title: Reinforcements that are diced for
  text: A roll each turn says when they come.
  tables: [hexes, open]
  areas: {entry: the entry point}
  parts:
    relief-roll: {kind: timed-roll, heading: Arrivals, name: The relief, from-turn: 3, needs: [5+],
                  question: "Does the relief come?", shown-when: not relief-roll}
    relief: {kind: trigger, heading: Arrivals, name: The relief column, when: relief-roll,
             shown-when: relief-roll, brings: [second], enter: [{area: entry}]}
- group: Forces
  title: Units that wake on a table
  text: They stay put until they wake, and then throw for what they do.
  tables: [open]
  parts:
    waking:
      kind: activation
      heading: Activation
      name: Activation
      when: turn 2+
      needs: [5, 3, 2]
      dice: d6
      asleep: defends itself
      unready: unready
      out-when: [routed]
      tables:
        second:
          1: {text: it routs, then: stays, marks: [routed]}
          2-4: {text: it hesitates, waits: 1}
          5+: {text: it is alert}
    not-ready: {kind: reminder, name: Not ready, text: a unit stays where it is until it is ready.,
                when: turn 1+, stops: {marked: [unready], not-marked: [routed]}}
  rulings:
    periods:
      title: Counting a wait
      text: A unit that wakes may have to wait.
      options:
        from-next-turn: The wait is counted from the turn after the throw.
        from-this-turn: The turn of the throw is the first of the wait.
- group: Forces
  title: Some units may not move
  text: For some turns, or until something happens.
  tables: [hexes, open]
  parts:
    held: {kind: reminder, heading: Special rules, name: Surprise, text: they are caught unawares.,
           when: turn 1-2, stops: {units: [second]}}

- group: Victory
  title: Victory by leaving the table
  text: A side wins once enough of its units have gone off by a way out.
  tables: [hexes]
  areas: {way-out: the exit}
  parts:
    escaped: {kind: exit, heading: Victory, name: Vehicles that have left, area: way-out,
              units: [first], only: vehicles}
  wins: [{when: escaped, winner: first, at-once: yes}]
- group: Victory
  title: Victory by leaving the table
  text: A side wins once enough of its units are marked as off the table.
  tables: [open]
  parts:
    escaped: {kind: tally, heading: Victory, name: Units that have left,
              counts: {units: [first], marked: [off-table]}}
  wins: [{when: escaped 2+, winner: first, at-once: yes}]
- group: Victory
  title: Victory by holding a place
  text: A side wins once it has held an area for some turns running.
  tables: [hexes, open]
  areas: {objective: the objective}
  parts:
    holders: {kind: tally, heading: Victory, name: Holders, drawn: yes,
              counts: {units: [first], inside: [objective]}}
    rivals: {kind: tally, heading: Victory, name: Rivals,
             counts: {units: [second], inside: [objective]}}
    held-for: {kind: countdown, heading: Victory, name: Time held, turns: 2, unbroken: yes,
               when: holders and not rivals}
  wins: [{when: held-for, winner: first, at-once: yes}]
- group: Victory
  title: Sudden death
  text: A side loses as soon as it has lost so many units.
  tables: [hexes, open]
  parts:
    lost: {kind: tally, heading: Victory, name: Units lost,
           counts: {units: [first], marked: [destroyed]}}
  is-for-both: yes
  wins: [{when: lost 3+, winner: second, at-once: yes}]
- group: Victory
  title: Victory by points
  text: For losses and for objectives.
  tables: [hexes]
  of-tractable: score
- group: Victory
  title: Victory by holding a hex
  text: As in the standard game. It takes the place of any other way to win.
  tables: [hexes]
  parts:
    objective: {kind: hold, hex: middle}

- group: Ground and combat
  title: What the terrain does
  text: To sight, cover and movement, whenever they are measured.
  tables: [open]
  parts:
    terrain: {kind: tape, heading: Terrain, ground: {forest: {blocks: yes, cover: cover}}}
- group: Ground and combat
  title: Deep snow or mud
  text: Areas that may stop a stand, found by a roll or plotted by the referee.
  tables: [open]
  areas: {field: the soft field}
  parts:
    snow: {kind: snow, heading: Soft ground, name: Deep snow, areas: [field], mark: bogged}
  rulings:
    snow-rolls:
      title: Rolling for soft ground
      text: A referee's plot takes the place of the rolls.
      options: {every-entry: Roll at every entry., remember: The first roll settles each area.}
    snow-roads:
      title: Roads over soft ground
      text: Agree on this before the game.
      options: {clear: Roads are clear., deep: A road is as deep as the area round it.}
- group: Ground and combat
  title: Bolting horses
  text: They run a way that is diced for, and scatter whoever they meet.
  tables: [open]
  parts:
    horses: {kind: stampede, heading: Bolting horses, name: Bolting horses, inches: 12,
             begins-with: horses-bolt, unformed: unformed, if-unformed: routed, if-formed: shaken}
- group: Ground and combat
  title: A muddy ford
  text: A vehicle that fails to cross is mired. It needs a stream.
  tables: [hexes]
  of-tractable: laison
- group: Ground and combat
  title: Combat
  text: hexaid works out the firing. Without this, the players do.
  tables: [hexes]
  of-tractable: combat

- group: Rolls and counts of your own
  title: A roll each turn
  text: From a turn on, roll until something changes, such as the weather.
  tables: [hexes, open]
  parts:
    weather: {kind: timed-roll, heading: Weather, name: The weather, question: "Does it change?",
              track: [foul, fair], from-turn: 3, needs: [5+, 3+, automatic]}
- group: Rolls and counts of your own
  title: A dice table
  text: Each row has its totals and its result.
  tables: [hexes, open]
  parts:
    events:
      kind: table
      heading: Events
      name: Events
      rows: {quiet: {on: 1-4, text: all is quiet}, trouble: {on: 5+, text: there is trouble}}
- group: Rolls and counts of your own
  title: An alarm
  text: Something that happens once, by itself or when a player says so.
  tables: [hexes, open]
  parts:
    alarm: {kind: trigger, heading: The alarm, name: The alarm, button: Raise it,
            says: The alarm is raised.}
- group: Rolls and counts of your own
  title: A countdown
  text: So many turns, fixed or diced for, that other rules can wait on.
  tables: [hexes, open]
  parts:
    countdown: {kind: countdown, heading: Special rules, name: The countdown, turns: 3}
- group: Rolls and counts of your own
  title: A count
  text: Of units in a place or a state, for other rules to test.
  tables: [hexes, open]
  parts:
    count: {kind: tally, heading: Special rules, name: Losses, counts: {marked: [destroyed]}}
- group: Rolls and counts of your own
  title: A reminder
  text: A rule in your own words, shown while it holds.
  tables: [hexes, open]
  parts:
    reminder: {kind: reminder, heading: Special rules, name: Remember, text: Type it here.}
