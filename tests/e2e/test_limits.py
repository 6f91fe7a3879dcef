"""Each limit is refused with its reason, by a server that has little memory to spare."""

import psutil
import pytest

from tests.support.needs import require
from tests.support.oversized import DECK, MIB, OVERSIZED
from tests.support.site import serving

SPARE = 200 * MIB


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    require(hasattr(psutil, "RLIMIT_AS"), "a running process's memory cannot be capped here")
    home = tmp_path_factory.mktemp("capped")
    with serving(home, "--web-only") as site, site.client(site.token_for("player")) as api:
        api.post("validate/", json=DECK).raise_for_status()
        server = psutil.Process(site.process.pid)
        server.rlimit(psutil.RLIMIT_AS, (server.memory_info().vms + SPARE,) * 2)
        yield api


@pytest.mark.parametrize("name", OVERSIZED)
def test_it_is_refused_with_its_reason_and_the_next_check_is_answered(capped, name):
    refusal = capped.send(OVERSIZED[name].request(capped))
    assert refusal.status_code in (400, 413)
    assert OVERSIZED[name].reason in refusal.json()["error"]["message"]
    assert capped.post("validate/", json=DECK).json()["verdict"] == "illegal"
