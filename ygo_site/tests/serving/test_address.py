import pytest

from engine.errors import InputError
from ygo_site.serving.address import allowed_hosts, bind, url_host


def test_a_taken_port_is_named():
    with bind("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(InputError, match=f"Port {port} is already in use"):
            bind("127.0.0.1", port)


@pytest.mark.parametrize("port", [-1, 65536, 10**30])
def test_a_port_out_of_range_is_refused(port):
    with pytest.raises(InputError, match="from 0 to 65535"):
        bind("127.0.0.1", port)


def test_a_malformed_host_is_refused():
    with pytest.raises(InputError, match="is not a host name or an address"):
        bind("two..dots", 0)


@pytest.mark.parametrize(
    ("host", "shown"),
    [("0.0.0.0", "127.0.0.1"), ("::", "[::1]"), ("::1", "[::1]"), ("localhost", "localhost")],
)
def test_the_printed_host_opens_in_a_browser(host, shown):
    assert url_host(host) == shown


def test_the_host_served_on_is_allowed():
    assert allowed_hosts("127.0.0.2", ["a"], configured=False) == ["a", "127.0.0.2"]


def test_every_address_allows_any_name_unless_names_are_configured():
    assert allowed_hosts("0.0.0.0", ["a"], configured=False) == ["*"]
    assert allowed_hosts("0.0.0.0", ["a"], configured=True) == ["a", "127.0.0.1"]
