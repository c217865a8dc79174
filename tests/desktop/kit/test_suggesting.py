from desktop.kit.controls.basics import suggesting


def test_the_arrow_shows_only_while_there_is_something_to_suggest(qtbot, window):
    def picture(box):
        qtbot.addWidget(box)
        box.resize(200, 30)
        box.setEditText("")
        return box.grab().toImage()

    late, with_arrow = suggesting("Vice", ()), picture(suggesting("Vice", ["Luxury"]))
    assert picture(late) != with_arrow
    late.addItems(["Luxury"])
    assert picture(late) == with_arrow
