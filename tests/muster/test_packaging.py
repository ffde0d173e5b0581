import re
import shutil
import subprocess
import sys

import pytest
from packaging.requirements import Requirement

from tests.support.project import PACKAGES, PYPROJECT, ROOT
from tests.support.servers import Server


class Installed(Server):
    """The `muster` command of an installed copy, run far from the checkout."""

    def __init__(self, folder):
        super().__init__(folder, PYTHONPATH=str(folder / "site"), DATABASE_URL="", REDIS_URL="")
        self.options["cwd"] = folder

    def muster(self, *arguments):
        return [self.folder / "site/bin/muster", *map(str, arguments)]


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "-q", *arguments, "--no-deps", "--no-build-isolation"], check=True)


def wheel(folder):
    # From a copy, because a build rewrites the compiled translations, which other tests are reading.
    checkout = folder / "checkout"
    left_out = shutil.ignore_patterns(".git", ".venv", ".*_cache", ".hypothesis", "__pycache__", "data", "*.mo")
    shutil.copytree(ROOT, checkout, ignore=left_out)
    pip("wheel", checkout, "--wheel-dir", folder)
    return next(folder.glob("*.whl"))


def last_commit(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.server
@pytest.mark.parametrize("source", [wheel, last_commit])
def test_an_installed_copy_has_its_templates_static_files_russian_and_rulebooks(tmp_path, source):
    pip("install", source(tmp_path), "--target", tmp_path / "site")
    with Installed(tmp_path) as server:
        client = server.client(headers={"Accept-Language": "ru"})
        page = client.get("/account/login/").text
        assert "Игроку аккаунт не нужен" in page
        assert {client.get(path).status_code for path in re.findall(r'/static/[^"]+', page)} == {200}
        api = server.api(server.run("token", "bot", "--create").stdout.splitlines()[-1])
        for game in ("burning-waters", "filthy-huns"):
            assert api.get(f"rulebooks/{game}/").json()["moves"]


@pytest.mark.parametrize("lock", ["requirements.txt", "requirements-dev.txt"])
def test_the_lock_pins_every_dependency_and_holds_no_address(lock):
    pins = [Requirement(line) for line in (ROOT / lock).read_text().splitlines()]
    assert all(re.fullmatch(r"==[\w.]+", str(pin.specifier)) for pin in pins)
    for wanted in map(Requirement, PYPROJECT["project"]["dependencies"]):
        versions = [str(pin.specifier).removeprefix("==") for pin in pins if pin.name == wanted.name]
        assert versions, wanted
        assert all(version in wanted.specifier for version in versions), wanted


def test_every_setting_is_documented():
    read = re.findall(r'env\.\w+\("(\w+)"', (ROOT / "muster/settings.py").read_text(encoding="utf-8"))
    manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    assert "MUSTER_DATA" in read
    assert [name for name in read if f"| `{name}` |" not in manual] == []


def test_compose_passes_on_every_setting_that_a_host_may_want():
    read = re.findall(r'env\.\w+\("(\w+)"', (ROOT / "muster/settings.py").read_text(encoding="utf-8"))
    compose = (ROOT / "docker-compose.yml").read_text(encoding="utf-8")
    assert {name for name in read if f" {name}: " not in compose} == {"MUSTER_DATA", "MUSTER_RATE_LIMITS"}


def test_the_docker_build_is_given_every_package():
    given = (ROOT / ".dockerignore").read_text().splitlines()
    assert [package for package in PACKAGES if f"!{package}" not in given] == []
