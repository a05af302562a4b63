import pytest
from web.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("games"))
    yield running
    running.kill()


@pytest.fixture
def own_server(tmp_path):
    """For a test that kills it, or needs it empty."""
    running = Server(tmp_path)
    yield running
    running.kill()
