"""A short list of invented cards, as a spreadsheet would hold it."""

import csv
import io

HEADINGS = "Name,Nation,Type,Year,Cost,Def,Speed,Veh S,Veh M,Veh L,Per S,Per M,Per L,Abilities"
ROWS = [
    HEADINGS.split(","),
    *(
        row.split("|")
        for row in (
            "Jäger Squad|Germany|Soldier|1941|4.5|4/4|1|2|-|-|8|6|-|Close Assault 7, Elusive",
            "Badger Mk II|UK|Vehicle Tank|1942|18|5/3|3|12|10|8|7|7|5|Weak Suspension",
            "Badger Mk II|Canada|Vehicle Tank|1943|19|6/3|3|12|10|8|7|7|5|",
            'The "Wasp"|US|Aircraft|1943|15|4/4|A|5|4|-|8|6|-|Aircraft, Rockets 8',
            "Colonel|Italy|Soldier Commander|1939|6|4/4|1|2|-|-|5|-|-|COMMANDER ABILITIES:2, Zeal",
        )
    ),
]


def written(rows=ROWS, separator=",", **options):
    csv.writer(text := io.StringIO(), delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def many_rows(count):
    """So many cards with names of their own."""
    made = ([f"{row[0]} {n}", *row[1:]] for n in range(count // 5) for row in ROWS[1:])
    return [ROWS[0], *made]
