"""The menu that lies over the editor. The heap beside the editor may not compile a `Chooser`."""

from __future__ import annotations

from game.view.symbols import RIGHT
from game.view.text import GOLD
from handheld import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from game.screens.editor.editor import Editor


class Tools:
    def __init__(self, app: App, editor: Editor) -> None:
        self.app = app
        self.editor = editor
        self.index = 0
        text = f"Slot {editor.slot + 1}\nTry it\nRedo\nClear\nSave and quit"
        layers = app.font.box(text, 102, 56)
        self._cursor = app.font.strip(1, 33, 57, GOLD, RIGHT).grid
        layers.append(self._cursor)
        app.stage.append(layers)

    def tick(self) -> None:
        app = self.app
        typed = app.buttons.typed
        if typed & keys.B:
            app.sound.play("back")
            self.back()
        elif typed & (keys.A | keys.START):
            app.sound.play("choose")
            self.choose(self.index)
        elif typed & (keys.UP | keys.DOWN):
            app.sound.play("move")
            self.index = (self.index + (1 if typed & keys.DOWN else -1)) % 4
            self._cursor.y = 57 + 10 * self.index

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
            app.go("menus.level_list", "", editor.slot, canvas.marks)
        else:
            state = [editor.slot, canvas.marks, editor.place, editor.brushes.mark, canvas.history()]
            app.go("editor.trial", state, editor.changed())
