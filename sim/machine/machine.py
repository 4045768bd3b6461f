"""A simulated handheld that runs the real boot.py and code.py, a tick at a time."""

from collections.abc import Callable, Collection, Mapping
from types import ModuleType
from typing import IO, TYPE_CHECKING, Any, Self

from sim.firmware.boards import BOARDS, NEWEST_FIRMWARE, PLUG, Board, Version
from sim.firmware.clock import Clock, Interrupt
from sim.firmware.dialect import compiled
from sim.firmware.display import enlarged
from sim.firmware.memory import PowerCut
from sim.firmware.pins import Colour
from sim.machine.console import Console, describe
from sim.machine.coroutine import Coroutine, Program, Stop, Stuck
from sim.machine.drive import Content, Drive
from sim.machine.hardware import Hardware, Reload, Reset, RunReason
from sim.machine.interpreter import Interpreter
from sim.machine.saves import newest_save
from sim.machine.scenario import Scenario
from sim.machine.script import Script, parse_buttons, parse_script
from sim.machine.threadless import Codes, Threadless

if TYPE_CHECKING:
    from PIL.Image import Image

# A built game has no `game.app`, so its app is found through this module.
_APP_MODULE = "the_app"


class Crash(Exception):
    """The program on the handheld failed. The text is its traceback."""


class Machine:
    """A tick ends each time the program sleeps. docs/simulator.md describes the interface."""

    def __init__(
        self,
        board: str | Board = "pybadge",
        *,
        settings: Mapping[str, object] | None = None,
        nvm: bytes = b"",
        files: Mapping[str, Content | None] | None = None,
        pads: int = 0,
        with_game: bool = True,
        drawing: bool = True,
        pc_holds_drive: bool = False,
        powered_by_pc: bool = False,
        terminalio: bool = True,
        without: Collection[str] = (),
        version: Version = NEWEST_FIRMWARE,
        threadless: Codes | None = None,
    ) -> None:
        wanted = {path.lstrip("/"): content for path, content in (files or {}).items()}
        if with_game:
            # The import is here because a browser is given the game's files ready made.
            from sim.machine.source_drive import drive_with_game

            wanted = drive_with_game(wanted)
        present = {path: content for path, content in wanted.items() if content is not None}
        self.drive = Drive(present, pc_holds_drive, version)
        self.power = self.drive.power
        self.clock = Clock(self._sleep)
        board = BOARDS[board] if isinstance(board, str) else board
        self.hardware = Hardware(board, self.drive, self.clock, nvm)
        self.hold(sum(PLUG[:pads]))
        # Such a PC is there from the start, and leaves the drive to the program.
        self._is_powered_by_pc = powered_by_pc
        self.hardware.runtime.usb_connected |= powered_by_pc
        self.display = self.hardware.display
        self.display.drawing = drawing
        self.tick = 0
        self.app: Any = None
        self.after_tick: Callable[[], None] | None = None
        self.after_import: Callable[[ModuleType], None] | None = None
        self.echo: IO[str] | None = None
        self.timeout: float | None = None
        self._settings = {name: str(value) for name, value in (settings or {}).items()}
        self._missing = {*without, *(() if terminalio else ("fontio", "terminalio"))}
        self._version = version
        self._reload_due = False
        self._console = Console()
        self._ticks_left = 0
        self._crash = ""
        self._hook_error: Exception | None = None
        self._codes = threadless
        self._program = self._new_program(self._power_on)
        self._interpreter = self._new_interpreter()

    @classmethod
    def of(
        cls, scenario: Scenario, drawing: bool = True, built: bool = False, on_battery: bool = False
    ) -> Self:
        """Starts a scenario.

        With `built`, the machine runs the compiler's output, not the source. Unless it is
        `on_battery`, a PC powers it, so that a drawing gets its file at once.
        """
        files: dict[str, Content | None] = dict(scenario.drive_files)
        if built:
            from sim.machine.built_drive import built_files

            files |= built_files(_APP_MODULE)
        return cls(
            scenario.board,
            settings=scenario.settings,
            nvm=scenario.save,
            files=files,
            pads=scenario.pads,
            drawing=drawing,
            powered_by_pc=not on_battery,
        )

    def run(self, ticks: int = 1, buttons: str | int = 0) -> None:
        """Holds just these buttons for this many ticks. Raises Crash, once, if the game fails."""
        self.hold(buttons)
        if ticks < 1:
            return
        self._ticks_left = ticks
        self._console.echo = self.echo
        self._program.resume(self.timeout)
        if self._hook_error:
            error, self._hook_error = self._hook_error, None
            raise error
        if self._crash:
            text, self._crash = self._crash, ""
            raise Crash(text)

    def hold(self, buttons: str | int) -> None:
        """Changes the buttons without running a tick."""
        bits = buttons if isinstance(buttons, int) else parse_buttons(buttons or "-")
        self.hardware.wiring.hold(bits)

    def tap(self, *presses: str) -> None:
        """Presses each button in turn for a tick, with a tick between."""
        for buttons in presses:
            self.run(1, buttons)
            self.run(1)

    def play(self, script: Script | str) -> None:
        parsed = parse_script(script) if isinstance(script, str) else script
        for ticks, buttons in parsed.stretches:
            self.run(ticks, buttons)

    def stall(self, milliseconds: int) -> None:
        self.clock.elapsed_ms += milliseconds

    def pc_writes(self, path: str, data: Content) -> None:
        """Writes a file in place. With auto-reload on, the next tick restarts code.py."""
        if self.drive.writable and not self._is_powered_by_pc:
            raise PermissionError("The program has remounted the drive, so a PC cannot write to it")
        self.drive.put(path, data)
        if self.hardware.runtime.autoreload and self.tick and not self.power.is_cut:
            self._reload_due = True
            if self.halted:
                self._program = self._new_program(lambda: self._power_on(boots=False))

    def eject(self) -> None:
        """The PC lets go of the drive. The cable stays in."""
        self.drive.held_by_pc = False

    def press_reset(self) -> None:
        """The next tick starts from boot.py. The backup RAM and the cable stay as they are."""
        self._program.close()
        self._program = self._new_program(self._power_on)

    def save_before_stopping(self) -> None:
        """Has the game save all that it would lose if it stopped now. A failure is printed."""
        if self.app is None or self._program.closing or self.power.is_cut:
            return

        async def keep() -> None:
            self.app.save_before_stopping()

        try:
            self._new_program(keep).resume(self.timeout)
        except (Exception, Stuck) as error:
            self._console.print(describe(error), end="")

    def load(self, name: str) -> Any:
        """Returns a module as the program sees it, for tests that call into it."""
        return self._interpreter.load(name)

    def picture(self, scale: int = 1) -> "Image":
        return enlarged(self.display.panel, scale)

    @property
    def modules(self) -> dict[str, ModuleType]:
        return self._interpreter.modules

    @property
    def lights(self) -> list[Colour]:
        return list(self.hardware.wiring.lights)

    @property
    def nvm(self) -> bytes:
        return bytes(self.hardware.nvm)

    @property
    def save(self) -> bytes:
        """The latest record, wherever the game has put it. A new Machine takes it as `nvm`."""
        return newest_save(self.hardware)

    @property
    def console(self) -> str:
        return str(self._console)

    @property
    def halted(self) -> bool:
        """Whether the program has ended or the power has failed."""
        return self._program.finished

    def close(self) -> None:
        self._program.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _new_program(self, program: Program) -> Coroutine | Threadless:
        return Threadless(program, self._codes, self.drive) if self._codes else Coroutine(program)

    def _new_interpreter(self) -> Interpreter:
        firmware = self.hardware.modules(self._settings, self._report)
        for name in self._missing:
            firmware.pop(name, None)
        compile_ = self._codes.plain if self._codes else compiled
        return Interpreter(
            self.drive, firmware, self._console.print, self._imported, self._version, compile_
        )

    async def _power_on(self, boots: bool = True) -> None:
        try:
            while not await self._run_until_reset(boots):
                boots = True
        except PowerCut:
            return
        self.display.idle()
        self.tick += 1

    async def _run_until_reset(self, boots: bool) -> bool:
        """Says whether the program came to its end instead."""
        is_booted = False
        try:
            if boots:
                await self._boot()
            is_booted = True
            while await self._run_file("/code.py"):
                self._end_tick()
                await self._program.settle()
        except Reset:
            if is_booted:
                # A board takes seconds to start, by when the press that reset it is over.
                self._end_tick()
                await self._program.settle()
            return False
        return True

    async def _boot(self) -> None:
        runtime = self.hardware.runtime
        runtime.run_reason = RunReason.STARTUP
        self.drive.start(writable=self._is_powered_by_pc)
        # USB starts only after boot.py.
        is_plugged_in, runtime.usb_connected = runtime.usb_connected, self._is_powered_by_pc
        try:
            await self._run_file("/boot.py")
        finally:
            self.drive.booting = False
            runtime.usb_connected = is_plugged_in

    async def _run_file(self, path: str) -> bool:
        """Runs one program in a fresh interpreter, and says whether it asked to be reloaded."""
        self._reload_due = is_reloaded = False
        self.hardware.reset()
        self._interpreter = self._new_interpreter()
        try:
            if self.drive.is_file(path):
                names = self._interpreter.main_names(path)
                await self._program.execute(self.drive.read(path), self.drive.origin(path), names)
        except Reload:
            is_reloaded = True
        except (SystemExit, Interrupt):
            pass
        except (Exception, Stuck) as error:
            self._report(error)
        self.drive.close_files()
        return is_reloaded

    def _report(self, error: BaseException) -> None:
        """Notes an error that ended the program, or that it has printed as its own fault."""
        text = describe(error)
        self._console.print(text, end="")
        self._crash = self._crash or text

    def _sleep(self) -> None:
        self._end_tick()
        if self._reload_due:
            raise Reload

    def _end_tick(self) -> None:
        if self._program.closing:
            raise Stop
        if self.drive.booting:
            return
        self.display.idle()
        self.tick += 1
        self._ticks_left -= 1
        if self.after_tick and not self._crash:
            try:
                self.after_tick()
            except Exception as error:
                # The error is the caller's, such as a closed pipe, so the game must not catch it.
                self._hook_error = error
        if self._ticks_left < 1 or self._crash or self._hook_error:
            self._program.pause()

    def _imported(self, module: ModuleType) -> None:
        self._find_app(module)
        if self.after_import:
            self.after_import(module)

    def _find_app(self, module: ModuleType) -> None:
        if module.__name__ == "game.launch" and self.drive.is_file(f"/ricochet/{_APP_MODULE}.py"):
            self.load(_APP_MODULE)
        if module.__name__ not in ("game.app", _APP_MODULE):
            return
        tick, draw = module.App.tick, module.App.draw

        def noted_tick(app: object) -> object:
            self.app = app
            return tick(app)

        module.App.tick = noted_tick
        module.App.draw = lambda app: draw(app) if self.display.drawing else None
