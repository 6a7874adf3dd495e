"""Real uv and real Pythons, with tiny wheels from a folder in place of an index."""

import os
import platform
import shutil
import subprocess
import sys
import time
import venv
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from paddle_conform.environments import builds, cache, installer, settings
from paddle_conform.environments.launch import launch
from paddle_conform.model.errors import UsageError


def make_wheel(folder, name, version, module, code="", tag="py3-none-any", needs=""):
    folder.mkdir(parents=True, exist_ok=True)
    file, info = folder / f"{name}-{version}-{tag}.whl", f"{name}-{version}.dist-info"
    with zipfile.ZipFile(file, "w") as wheel:
        wheel.writestr(f"{module}/__init__.py", code or f"__version__ = {version!r}")
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{needs}")
        wheel.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        wheel.writestr(f"{info}/RECORD", "")
    return file


@pytest.fixture(autouse=True)
def index(tmp_path, monkeypatch):
    """A folder of wheels, named in pip's settings alone."""
    for name in [name for name in os.environ if name.startswith(("PIP_", "UV_"))]:
        monkeypatch.delenv(name)
    folder = tmp_path / "wheels"
    for version in ("1.0.0", "1.1.0", "1.2.0rc1", "1.2.0", "2.0.0"):
        make_wheel(folder, "paddlepaddle", version, "paddle")
    for name, version in (("needed", "1.0"), ("numpy", "2.0"), ("numpy", "2.1")):
        make_wheel(folder, name, version, name)
    (tmp_path / "pip.conf").write_text(f"[global]\nno-index = true\n[install]\nfind-links =\n {folder}\n /no/such\n")
    places = {"PIP_CONFIG_FILE": "pip.conf", "PADDLE_CONFORM_CACHE": "cache", "UV_CACHE_DIR": "uv"}
    for name, place in (places | {"XDG_CONFIG_HOME": "config"}).items():
        monkeypatch.setenv(name, str(tmp_path / place))
    monkeypatch.setattr(builds, "dependencies", lambda: [Requirement("needed"), Requirement("numpy>=2")])
    installer.has_wheel.cache_clear()
    return folder


def versions_in(build, *packages):
    interpreter = builds.build_of(str(build)).prepare(packages)
    variables = os.environ | interpreter.variables | {"PYTHONPATH": os.pathsep.join(interpreter.path)}
    script = "import paddle, needed, numpy; print(paddle.__version__, numpy.__version__)"
    return subprocess.check_output([interpreter.python, "-c", script], env=variables, text=True).split()


def users_environment(folder, *packages):
    venv.create(folder, symlinks=True)
    if packages:
        installer._uv("pip", "install", "--python", folder / "bin/python", *packages)
    return folder


def test_a_version_is_installed_once_and_compiled(index, capsys):
    assert builds.Release("1.1.0").prepare().python.exists()
    assert list(cache.root().glob("1.1.0-*/lib/*/site-packages/paddle/__pycache__/*.pyc"))
    assert versions_in("1.1.0") == ["1.1.0", "2.1"]
    assert capsys.readouterr().err.count("Installing") == 1


def test_a_rebuilt_wheel_of_the_same_name_is_installed_anew(tmp_path):
    for night in ("monday", "tuesday"):
        wheel = make_wheel(tmp_path / "dist", "paddlepaddle_gpu", "0.0.0", "paddle", f"__version__ = {night!r}")
        assert versions_in(wheel)[0] == night


def test_a_paddle_on_the_users_path_does_not_stand_in(tmp_path, monkeypatch):
    (tmp_path / "source/paddle").mkdir(parents=True)
    (tmp_path / "source/paddle/__init__.py").write_text("__version__ = 'from source'")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "source"))
    assert versions_in("1.0.0")[0] == "1.0.0"


def test_the_users_environment_gets_what_it_lacks_and_is_not_changed(tmp_path):
    folder = users_environment(tmp_path / "mine", "paddlepaddle==1.2.0", "numpy==2.0")
    before = {file: file.lstat().st_mtime_ns for file in folder.rglob("*")}
    assert versions_in(folder / "bin/python") == ["1.2.0", "2.0"]
    assert launch(builds.build_of(str(folder)).prepare(), ["--help"]) == 0
    assert {file: file.lstat().st_mtime_ns for file in folder.rglob("*")} == before
    assert list(cache.root().glob("bytecode/**/paddle/*.pyc"))


def test_a_cached_environment_runs_the_code_as_it_is_now(tmp_path, monkeypatch):
    package = tmp_path / "checkout/paddle_conform"
    package.mkdir(parents=True)
    monkeypatch.setattr("paddle_conform.environments.launch._PACKAGE", package)
    for status in (7, 42):
        (package / "__main__.py").write_text(f"raise SystemExit({status})")
        (package / "__init__.py").touch()
        assert launch(builds.Release("1.0.0").prepare(), []) == status


@pytest.mark.parametrize(
    ("build", "complaint"),
    [
        ("9.9.9", "cannot install Paddle 9.9.9"),
        ("newest", "not a Paddle version, a wheel or a Python"),
        ("paddlepaddle-1.0-py3-none-any.whl", "cannot use the wheel"),
        ("true", "does not run as a Python"),
        ("./bare", "has no Paddle"),
    ],
)
def test_a_build_that_cannot_be_had_is_a_usage_error(command, tmp_path, monkeypatch, build, complaint):
    monkeypatch.chdir(users_environment(tmp_path / "bare").parent)
    done = command("run", "--paddle", build)
    assert done.status == 2
    assert complaint in done.err


def wheel_for(minor, index):
    return make_wheel(index, "paddlepaddle", "4.0.0", "paddle", tag=f"cp3{minor}-cp3{minor}-linux_{platform.machine()}")


def test_a_build_gets_a_python_that_it_has_a_wheel_for(index, monkeypatch):
    others = [minor for minor, _ in installer.pythons()[0] if 11 <= minor != sys.version_info.minor]
    if not others:
        pytest.skip("this machine has one Python")
    monkeypatch.setenv("UV_PYTHON", sys.executable)
    for build in (wheel_for(others[-1], index), "4.0.0"):
        python = builds.build_of(str(build)).prepare().python
        assert subprocess.check_output([python, "-V"], text=True).startswith(f"Python 3.{others[-1]}.")


def test_without_such_a_python_it_says_which_would_do(index, monkeypatch):
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")
    monkeypatch.setattr(installer, "pythons", lambda: ([], [39]))
    wheel_for(38, index), wheel_for(39, index)
    with pytest.raises(UsageError, match=r"(?s)needs Python 3\.38 or 3\.39\..*uv python install 3\.39"):
        builds.Release("4.0.0").prepare()


def test_a_cached_release_needs_no_index(index):
    before = builds.Release("1.0.0").prepare()
    shutil.rmtree(index)
    installer.has_wheel.cache_clear()
    assert builds.Release("1.0.0").prepare() == before


def test_added_packages_come_first_and_bring_no_other_paddle(index):
    make_wheel(index, "models", "1.0", "models", needs="Requires-Dist: paddlepaddle>=2\n")
    assert versions_in("1.0.0", "models", "numpy<2.1") == ["1.0.0", "2.0"]
    assert versions_in("1.0.0") == ["1.0.0", "2.1"]
    for package, complaint in [("paddlepaddle-gpu", "with --paddle"), ("-e .", "does not name"), ("absent", "absent")]:
        with pytest.raises(UsageError, match=complaint):
            versions_in("1.0.0", package)


def test_a_killed_build_is_not_taken_for_a_finished_one():
    script = "import os; from paddle_conform.environments.cache import cached\n"
    script += "cached('env', 1, lambda folder, lock: ((folder / 'half').touch(), os._exit(9)))"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    folder = cache.cached("env", 1, lambda folder, lock: (folder / "whole").touch())
    assert ((folder / "whole").exists(), (folder / "half").exists()) == (True, False)


def test_two_commands_at_once_build_once():
    built = []

    def build(folder, lock):
        time.sleep(0.2)
        built.append(folder)

    with ThreadPoolExecutor() as pool:
        folders = list(pool.map(lambda _: cache.cached("env", 1, build), range(2)))
    assert folders == built * 2


def test_a_failed_build_leaves_no_folder():
    with pytest.raises(UsageError):
        builds.Release("9.9.9").prepare()
    assert [entry.suffix for entry in cache.root().iterdir()] == [".lock"]


def test_pips_index_is_used(tmp_path, monkeypatch):
    wheel = make_wheel(tmp_path / "simple/paddlepaddle", "paddlepaddle", "5.0.0", "paddle")
    (wheel.parent / "index.html").write_text(f'<a href="{wheel.name}">{wheel.name}</a>')
    monkeypatch.setenv("PIP_NO_INDEX", "0")
    monkeypatch.setenv("PIP_INDEX_URL", (tmp_path / "simple").as_uri())
    assert versions_in("5.0.0")[0] == "5.0.0"


def test_uvs_own_index_wins_over_pips(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", "file:///pips")
    assert settings.for_uv()[0]["UV_INDEX_URL"] == "file:///pips"
    (tmp_path / "config/uv").mkdir(parents=True)
    (tmp_path / "config/uv/uv.toml").write_text('[[index]]\nurl = "file:///uvs"\ndefault = true\n')
    assert "UV_INDEX_URL" not in settings.for_uv()[0]


def test_releases_are_listed_from_the_users_index():
    assert installer.releases_between(Version("1.0.0"), Version("2.0.0"), sys.executable) == ["1.1.0", "1.2.0"]
    assert installer.releases_between(Version("1.0.0"), Version("1.1.0"), sys.executable) == []
