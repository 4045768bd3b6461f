"""The menu that lies over the editor."""

from __future__ import annotations

from micropython import const

from game.screens.menus.menu import Chooser

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.app import App
    from game.screens.editor.editor import Editor


class Tools(Chooser):
    def __init__(self, app: App, editor: Editor) -> None:
        self.editor = editor
        layers = app.font.box(f"Slot {editor.slot + 1}", 102, 60)
        app.stage.append(layers)
        super().__init__(app, layers, 4, 4, 57, 13)

    def line(self, index: int) -> str:
        return "Try it|Redo|Clear|Save and quit".split("|")[index]

    def back(self) -> None:
        self.app.stage.pop()
        self.editor.pause = None

    def choose(self, index: int) -> None:
        app = self.app
        editor = self.editor
        canvas = editor.canvas
        if index == 1:
            # The menu stays, since one redo often follows another.
            if not canvas.redo():
                app.sound.play("refuse")
            return
        self.back()
        # Saving and checking are left to the next screen, which has the heap for them.
        if index == 2:
            canvas.begin()
            for place in range(len(canvas.marks)):
                canvas.paint(place, 0)
        elif index:
            app.go("menus.levels.LevelList", "", editor.slot, canvas.marks)
        else:
            state = [editor.slot, canvas.marks, editor.place, editor.brushes.mark, canvas.history()]
            app.go("editor.trial.trial", state, editor.changed())
