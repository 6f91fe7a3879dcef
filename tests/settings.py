"""The site's settings, on a throwaway home and with no way to the network."""

import atexit
import os
import shutil
import tempfile

_home = tempfile.mkdtemp(prefix="deckwright-test-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)
os.environ.update(YGO_HOME=_home, YGO_OFFLINE="1", YGO_THROTTLE="off")
# A developer's own services are never the tests' to use.
for _name in ("YGO_MIRROR", "DATABASE_URL", "REDIS_URL"):
    os.environ.pop(_name, None)
if _database := os.environ.get("TEST_DATABASE_URL"):
    os.environ["DATABASE_URL"] = _database

from ygo_site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # Spares each test client a scan of the static files.
