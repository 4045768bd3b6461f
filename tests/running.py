"""How the suite runs: on how many cores, and what becomes of a test that lacks a program.

Mark such a test with `@pytest.mark.needs("gcc", "mcopy")`.
"""

import os
import shutil
from pathlib import Path

import pytest

# The Debian package of each program that is not named after its package.
PACKAGES = {
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "chromedriver": "chromium-driver",
    "fsck.vfat": "dosfstools",
    "mcopy": "mtools",
    "mkfs.fat": "dosfstools",
    "mkfs.vfat": "dosfstools",
}
NEEDS = "needs the system packages: "

# Debian keeps dosfstools and nginx off an ordinary user's path.
if os.name == "posix":
    os.environ["PATH"] += ":/usr/sbin:/sbin"


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """Single files run in this process, since workers would take longer to start than they save."""
    files = (Path(argument.partition("::")[0]) for argument in config.args)
    return 0 if all(file.is_file() for file in files) else None


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    programs = [program for marker in item.iter_markers("needs") for program in marker.args]
    missing = {PACKAGES.get(program, program) for program in programs if not shutil.which(program)}
    if missing:
        pytest.skip(NEEDS + " ".join(sorted(missing)))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"In CI, no test may be skipped. {reason_of(report)}"
    return report


def pytest_terminal_summary(terminalreporter):
    reasons = map(reason_of, terminalreporter.stats.get("skipped", ()))
    packages = {package for reason in reasons for package in reason.partition(NEEDS)[2].split()}
    if packages:
        advice = "To run the skipped tests, install these (Debian's names):"
        terminalreporter.write_line(" ".join([advice, *sorted(packages)]), yellow=True)


def reason_of(report):
    """A skip's report holds its file, its line and its reason."""
    return report.longrepr[-1] if isinstance(report.longrepr, tuple) else str(report.longrepr)
