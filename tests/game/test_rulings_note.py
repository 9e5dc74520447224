from hexaid.game.commands.turns import SwitchRuling
from hexaid.game.state import State
from hexaid.game.words.post_words import small_print
from tests.tables import do, tractable


def test_a_secret_ruling_that_is_switched_is_told_only_to_its_own_side():
    rulings = tractable().rulings
    secret = rulings["after-thinning"].replace(secret_of="german")
    scenario = tractable().replace(rulings=rulings | {"after-thinning": secret})
    state = do(State.new(scenario, 0), SwitchRuling("after-thinning", "stays"))
    told = [
        "stays thin" in " ".join(small_print(state.view(side)))
        for side in (None, "canadian", "german")
    ]
    assert told == [False, False, True]
