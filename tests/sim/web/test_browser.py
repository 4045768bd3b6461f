"""The real site in Chromium. Each test covers much, since each start takes seconds."""

from base64 import b64decode
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image, ImageStat

from game.screens.pacing import FIGHT, PAUSED
from sim.machine import Machine
from sim.replay.playback import Playback
from sim.replay.replay import parse_either
from sim.web.runtime.links import level_link
from tests.screens.kit import save_with
from tests.sim.web.browsing import (
    PHONE,
    downloaded,
    held,
    in_game,
    point,
    tap,
    tile,
    visit,
    wait_for,
    wait_ticks,
    wait_until,
)
from tests.sim.web.kit import INTO_EDITOR, LEVEL, PUZZLE, zipped

pytestmark = pytest.mark.needs("chromium")

NOTE_SOUNDS = """
    window.sounds = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        const first = Math.round(when * this.context.sampleRate);
        const isAudible = this.buffer.getChannelData(0).some(Boolean);
        sounds.push({ start: first, end: first + this.buffer.length, isAudible });
        start.call(this, when);
    };
"""
MARKUP = "<img src=x onerror=a>"


def shared_file(page, kind):
    page.click("#open-share")
    data = downloaded(page, page.locator(f"[data-kind={kind}]").get_by_text("Download"))
    page.keyboard.press("Escape")
    return data


def canvas(page):
    data = page.evaluate("document.getElementById('screen').toDataURL()").partition(",")[2]
    return Image.open(BytesIO(b64decode(data))).convert("RGB").tobytes()


def drop(page, name, data):
    page.evaluate(
        """([name, bytes]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [name, list(data)],
    )


def test_a_run_has_sound_and_replays_here_and_on_the_desktop(visitor, address):
    context = visitor()
    requests = []
    context.on("request", lambda request: requests.append(request.url))
    context.add_init_script(NOTE_SOUNDS)
    page = visit(context, address)
    assert not in_game(page, "loop.sound.isPlaying")
    tap(page, "A", "A", "A")
    wait_for(page, "arcade")
    wait_ticks(page, 30)
    tap(page, "A")
    page.keyboard.down("ArrowLeft")
    page.keyboard.down("w")
    assert held(page) == {"LEFT", "UP"} and in_game(page, "loop.sound.isPlaying")
    wait_ticks(page, 90)
    sounds = page.evaluate("sounds")
    seams = [after["start"] - one["end"] for one, after in pairwise(sounds)]
    # A busy machine may fall behind, which the page counts. No other gap is allowed.
    assert min(seams) == 0 and sum(map(bool, seams)) <= in_game(page, "loop.sound.gaps")
    assert any(sound["isAudible"] for sound in sounds)

    page.click("#open-share")
    picture, link = canvas(page), page.input_value("[data-kind=replay] input")
    file = downloaded(page, page.locator("[data-kind=replay]").get_by_text("Download"))
    replay = parse_either(file.decode(), "replay")
    with Machine.of(replay.scenario) as window:
        Playback(window, replay)
        window.run(replay.presses.ticks + 300)
        assert window.picture().tobytes() == picture
    page.goto(link)
    page.click("#question-yes")
    page.wait_for_selector("#ended")
    assert canvas(page) == picture
    page.click("#play-own")
    assert "#run=" in page.url
    wait_for(page, "arcade")
    tap(page, "START", "UP", "A")
    page.wait_for_selector("#mode", state="hidden")
    assert "#" not in page.url
    assert all(url.startswith((address, "blob:")) for url in requests)


def test_the_editor_takes_mouse_and_typing_and_its_work_outlasts_the_tab(visitor, address):
    context = visitor()
    page = visit(context, address)
    tap(page, *INTO_EDITOR)
    page.mouse.move(**tile(page, 1, 0))
    page.mouse.down()
    page.mouse.move(**tile(page, 5, 0))
    page.mouse.up()
    wait_ticks(page, 60)
    tap(page, "START", "UP", "UP", "A", "A")
    page.keyboard.type("Wax qs!")
    for key in ("Backspace", "Enter"):
        page.keyboard.press(key)
    wait_ticks(page, 150)
    drawing = shared_file(page, "level")
    assert drawing.startswith(b"name: Wax qs\n.#####...")
    page.reload()
    wait_for(page, "title")
    page.click("#open-files")
    assert downloaded(page, page.locator("#levels").get_by_text("Download")) == drawing

    before = downloaded(page, page.locator("#saves").get_by_text("Download"))
    file = {"name": "a.sav", "mimeType": "", "buffer": save_with({3: b"\3"})}
    page.set_input_files("#save-picker", file)
    page.wait_for_selector("#files", state="hidden")
    page.click("#open-files")
    assert "3 stars" in page.inner_text("#saves .row >> nth=0")
    assert downloaded(page, page.locator("#saves").get_by_text("Download").nth(1)) == before


def test_a_phone_takes_several_fingers_either_way_up_and_never_scrolls(visitor, address):
    page = visit(visitor(**PHONE), f"{address}#arcade=7", "arcade")
    devtools = page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers = [{"id": number, **place} for number, place in enumerate(points)]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    sizes = {(412, 780): 360, (375, 553): 300, (320, 454): 240, (780, 360): 360, (568, 300): 300}
    for (width, height), least_picture in sizes.items():
        page.set_viewport_size({"width": width, "height": height})
        wait_ticks(page, 4)
        parts = ["#screen", "#pad", "#faces", ".pill >> nth=0", ".pill >> nth=1", "#open-files"]
        boxes = [page.locator(part).bounding_box() for part in [*parts, "#mode"]]
        edges = [(it["x"], it["y"], it["x"] + it["width"], it["y"] + it["height"]) for it in boxes]
        for index, (left, top, right, bottom) in enumerate(edges):
            assert 0 <= left < right <= width and 0 <= top < bottom <= height
            for x1, y1, x2, y2 in edges[:index]:
                assert x2 <= left or right <= x1 or y2 <= top or bottom <= y1
        assert boxes[0]["width"] >= least_picture
        assert boxes[2]["y"] - edges[-1][3] > 16, "a thumb that misses A would leave"

        # Turning the phone has paused the fight, and a tap beside the menu resumes it.
        page.touchscreen.tap(**point(page, "#screen", 0.05, 0.95))
        wait_ticks(page, 4)
        assert in_game(page, "machine.app.screen.state") != PAUSED
        a, b = (point(page, f"#faces [data-button={name}]") for name in "AB")
        touch("touchStart", point(page, "#pad", 0.5, 0.1))
        touch("touchStart", point(page, "#pad", 0.5, 0.1), a)
        assert held(page) == {"UP", "A"}
        touch("touchMove", point(page, "#pad", 0.9, 0.9), b)
        assert held(page) == {"DOWN", "RIGHT", "B"}
        touch("touchEnd")
        assert held(page) == set()
        assert page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]

    page.tap("#leave-mode")
    page.tap("#question-yes")
    wait_for(page, "title")
    page.tap("#screen")
    wait_for(page, "mainmenu")
    tap(page, *INTO_EDITOR[1:])
    touch("touchStart", tile(page, 0, 0))
    touch("touchMove", tile(page, 3, 0))
    touch("touchEnd")
    wait_ticks(page, 60)
    assert shared_file(page, "level").startswith(b"####.")


def test_a_gamepad_plays_and_pauses_when_lost_and_a_fault_restarts(visitor, address):
    page = visit(visitor(), address)
    page.evaluate("""() => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
        window.pad = { index: 0, connected: true, mapping: "standard", buttons, axes: [0, 0] };
        navigator.getGamepads = () => [null, window.pad];
    }""")
    page.evaluate("pad.buttons[0].pressed = true; pad.axes = [-0.9, 0.2]")
    assert held(page) == {"A", "LEFT"}
    page.evaluate("pad.connected = false")
    assert held(page) == set()

    page.goto(f"{address}#{level_link(PUZZLE)}")
    wait_for(page, "trick")
    page.evaluate("pad.connected = true; pad.buttons[0].pressed = false; pad.axes = [0, 0]")
    wait_until(lambda: in_game(page, "machine.app.screen.state") == FIGHT)
    page.evaluate("pad.connected = false")
    wait_until(lambda: in_game(page, "machine.app.screen.state") == PAUSED)

    page.click("#full-screen")
    page.wait_for_selector("body[data-layout=cinema]")
    in_game(page, "machine.app.screen.tick = 0")
    page.get_by_text("the game stopped").wait_for()
    wait_ticks(page, 70)
    tap(page, "START")
    assert page.get_attribute("body", "data-screen") == ""
    tap(page, "A")
    assert page.get_attribute("body", "data-screen") == "trick"


def test_links_and_drops_are_only_data_and_refused_storage_is_told(visitor, address):
    context = visitor()
    context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No'); } })"
    )
    page = visit(context, f"{address}#{level_link(LEVEL)[:-9]}")
    assert "cut short" in page.inner_text("#problem") and page.is_visible(".troubled")
    assert "refuses to store" in page.text_content("#no-storage")
    page.click("#problem button")
    page.goto(f"{address}#{level_link(LEVEL.replace(b'Open Field', MARKUP.encode()))}")
    wait_for(page, "mission")
    assert MARKUP in page.inner_text("#mode")
    page.click("#keep-level")
    drop(page, "Pack.zip", zipped({"1.txt": PUZZLE, MARKUP: b"?"}))
    page.wait_for_selector("#problem")
    assert MARKUP in page.inner_text("#problem")
    page.click("#problem button")
    wait_for(page, "trick")
    page.click("#open-files")
    assert MARKUP in page.inner_text("#levels") and "A pack of 1" in page.inner_text("#levels")
    assert page.locator("img[src=x]").count() == 0


def test_the_usual_screen_setting_shows_true_colours_and_the_next_is_brighter(visitor, address):
    def shown(page):
        picture = Image.open(BytesIO(page.locator("#screen").screenshot())).convert("RGB")
        return ImageStat.Stat(picture.convert("L"))

    page = visit(visitor(), address)
    tap(page, "A", "UP", "UP", "A")
    wait_for(page, "options")
    tap(page, "DOWN", "DOWN", "DOWN")
    usual = shown(page)
    page.keyboard.press("ArrowRight")
    wait_ticks(page)
    assert usual.extrema[0][1] > 240 and shown(page).mean[0] > 1.05 * usual.mean[0]
