import pytest
from filelock import FileLock

from sim.web.chromium import chromium
from sim.web.server import serving
from sim.web.site import site_files, write_site
from sim.web.sources import write_sources
from tests.sim.web.kit import PATIENCE_MS, PUZZLE, Shelf, Tab

PACKS = {"levels/House/01.txt": PUZZLE}


@pytest.fixture(scope="session")
def bundle(tmp_path_factory):
    path = tmp_path_factory.mktemp("bundle") / "sources.zip"
    write_sources(path, PACKS)
    return str(path)


@pytest.fixture
def shelf():
    return Shelf()


@pytest.fixture
def new_tab(bundle, shelf, tmp_path_factory):
    """Opens the page's Python with no browser. Tabs share `shelf`, unless given another."""

    def new(link="", shelf=shelf):
        tab = Tab(bundle, shelf, tmp_path_factory.mktemp("tab"))
        tab.ask("open", link)
        tab.run(2)
        return tab

    return new


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The real site, built once for all of pytest's workers, in a subfolder of its host."""
    shared = tmp_path_factory.getbasetemp()
    host = (shared if worker_id == "master" else shared.parent) / "host"
    with FileLock(host.with_suffix(".lock")):
        if not host.exists():
            write_site(host / "my games" / "ricochet", site_files(PACKS))
    return host / "my games" / "ricochet"


@pytest.fixture(scope="module")
def address(site):
    with serving(site.parents[1]) as host:
        yield f"{host}my%20games/ricochet/"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visitor(browser):
    """Makes a browser's profile. An error in any of its pages fails the test."""
    contexts, errors = [], []

    def new(**options):
        context = browser.new_context(**{"service_workers": "block", **options})
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: errors.append(error.error))
        contexts.append(context)
        return context

    yield new
    for context in contexts:
        context.close()
    assert errors == []
