"""The site on hosts that are careless, strict or in the middle of an upload."""

import shutil
import socket
import subprocess
from base64 import b64encode
from contextlib import contextmanager

import pytest

from sim.web.server import serving
from sim.web.site import PAGE, TEMPLATES, assemble, write_site
from tests.screens.kit import save_with
from tests.sim.web.browsing import downloaded, visit, wait_for, wait_until

pytestmark = pytest.mark.needs("chromium")

NGINX_CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    default_type application/octet-stream;
    server {{ listen 127.0.0.1:{port}; root "{root}"; {settings} }}
}}
"""
DEBIANS_TYPES = "include /etc/nginx/mime.types;"
HOSTS = {
    "Debian's nginx": DEBIANS_TYPES,
    "no types and no features": """
        types { text/html html; }
        add_header X-Content-Type-Options nosniff;
        add_header Permissions-Policy "gamepad=(), fullscreen=(), keyboard-map=()";
    """,
    "its own security policy": f"""
        {DEBIANS_TYPES} types {{ text/javascript mjs; }}
        add_header Content-Security-Policy "default-src 'self' 'wasm-unsafe-eval'";
    """,
}
WITHOUT_FEATURES = """
    for (const name of ["AudioContext", "BroadcastChannel"]) delete window[name];
    for (const name of ["locks", "serviceWorker", "storage"]) delete Navigator.prototype[name];
    delete Crypto.prototype.subtle;
"""


@contextmanager
def nginx(root, settings, work):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    configuration = work / "nginx.conf"
    configuration.write_text(NGINX_CONFIGURATION.format(port=port, root=root, settings=settings))
    with subprocess.Popen(["nginx", "-p", work, "-c", configuration, "-e", "stderr"]) as server:
        try:
            wait_until(lambda: server.poll() is not None or (work / "nginx.pid").exists())
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


@pytest.mark.needs("nginx")
@pytest.mark.parametrize("host", HOSTS)
def test_any_host_serves_it(visitor, site, tmp_path, host):
    context = visitor()
    if "no features" in host:
        context.add_init_script(WITHOUT_FEATURES)
    with nginx(site, HOSTS[host], tmp_path) as address:
        page = visit(context, address)
        page.keyboard.press("x")
        wait_for(page, "mainmenu")
    assert page.locator("#screen").bounding_box()["width"] > 400


def test_a_new_version_is_taken_only_when_it_is_whole(visitor, site, tmp_path):
    def version(page):
        return page.get_attribute("script[src]", "src").partition("/")[0]

    def wait_until_kept(page):
        names = "caches.keys().then((all) => all.map((name) => name.split(' ').at(-1)))"
        wait_until(lambda: page.evaluate(names) == [version(page)])
        wait_until(lambda: page.evaluate("navigator.serviceWorker.controller !== null"))

    def files_in(pattern):
        return {file.name: file.read_bytes() for file in site.glob(pattern)}

    shutil.copytree(site, tmp_path, dirs_exist_ok=True)
    templates = {name: (PAGE / name).read_bytes() for name in TEMPLATES}
    game = files_in("game-*/*") | {"ricochet.zip": files_in("game-*/*")["ricochet.zip"] + b"\0"}
    new = assemble(game, files_in("python-*/*"), templates)
    (zip_path,) = [path for path in new if path.endswith("/game.zip")]
    context = visitor(service_workers="allow")
    with serving(tmp_path) as address:
        page = visit(context, address)
        wait_until_kept(page)
        old = version(page)
        write_site(tmp_path, new | {zip_path: new[zip_path][:100_000]})
        page.reload()
        wait_for(page, "title")
        assert version(page) == old
        write_site(tmp_path, new)
        page.reload()
        wait_for(page, "title")
        assert version(page) != old
        wait_until_kept(page)
    page.close()
    context.set_offline(True)
    page = visit(context, f"{address}index.html#arcade=1", "arcade")
    page.click("#open-about")
    assert downloaded(page, page.get_by_text("Download ricochet.zip")) == game["ricochet.zip"]


FAILURES = {
    "a folder that is missing": ("**/game-*/*", {"status": 404}, "answered 404"),
    "a page in a script's place": ("**/loop.js", {"body": "<p>Not found"}, "loop.js came cut"),
    "no connection": ("**/*.wasm", None, "Check your connection"),
}


@pytest.mark.parametrize(("pattern", "answer", "cause"), FAILURES.values(), ids=FAILURES)
def test_a_start_that_fails_says_why_and_gives_the_save(visitor, address, pattern, answer, cause):
    save = save_with({3: b"\3"})
    page = visitor().new_page()
    page.add_init_script(f"localStorage['ricochet/nvm.bin'] = '{b64encode(save).decode()}'")
    page.route(pattern, lambda route: route.fulfill(**answer) if answer else route.abort())
    page.goto(address)
    assert downloaded(page, page.get_by_text("Download your save")) == save
    assert cause in page.inner_text("#no-start")


def test_webassembly_that_the_browser_refuses_is_told(visitor, address):
    page = visitor().new_page()
    page.add_init_script("""
        WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError("No"));
    """)
    page.goto(address)
    page.wait_for_selector("#no-start")
    assert "Safari 16.4" in page.inner_text("#no-start") and page.is_hidden("#rescue-save")
