"""Static files, served compressed from /static/<fingerprint>/.

The fingerprint covers every file's content, so browsers may cache for ever and still get an upgrade at once. The
server lays the files out when it starts, so there is no collectstatic step.
"""

import gzip
import hashlib
import shutil
from functools import cache
from pathlib import Path

import drf_spectacular_sidecar
import rjsmin
from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage
from servestatic import ServeStaticASGI

from muster.scopes import App

SWAGGER = Path(drf_spectacular_sidecar.__file__).parent / "static/drf_spectacular_sidecar/swagger-ui-dist"
COMPRESSIBLE = {".css", ".js", ".json", ".svg"}


def sources() -> dict[str, Path]:
    root: Path = settings.STATIC_SOURCE
    own = {file.relative_to(root).as_posix(): file for file in sorted(root.rglob("*")) if file.is_file()}
    return own | {f"swagger/{name}": SWAGGER / name for name in ("swagger-ui.css", "swagger-ui-bundle.js")}


@cache
def fingerprint() -> str:
    digest = hashlib.sha256()
    for name, file in sources().items():
        digest.update(name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:12]


class FingerprintedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(f"{fingerprint()}/{name}")


def publish() -> None:
    """Replace an older version's files in the data folder with this one's."""
    root = Path(settings.STATIC_ROOT)
    if (root / fingerprint()).is_dir():
        return
    shutil.rmtree(root, ignore_errors=True)
    # Renamed when whole, so a start that is cut short is never taken for a finished one.
    draft = root / "draft"
    for name, file in sources().items():
        content = file.read_bytes()
        if name.startswith("js/"):
            # Their comments and indentation are a quarter of what a phone would download.
            content = rjsmin.jsmin(content)
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).write_bytes(content)
        if file.suffix in COMPRESSIBLE:
            (draft / f"{name}.gz").write_bytes(gzip.compress(content))
    draft.rename(root / fingerprint())


def with_static_files(app: App) -> App:
    publish()
    options = {"immutable_file_test": ".", "allow_all_origins": False}
    return ServeStaticASGI(app, settings.STATIC_ROOT, settings.STATIC_URL, **options)
