from game.ui.screens.replay.review import ReviewScene


def await_review(game):
    """It works once to a drawn frame."""
    scene = game.scene
    assert isinstance(scene, ReviewScene)
    while not scene.review:
        game.frame()
    game.frame()
    return scene


def show_review(game, record):
    game.show(ReviewScene(game.app, record))
    return await_review(game)
