from kamchatka import load_board
from kamchatka.arena.balance import BalanceTest

PATH = "/api/boards/isles/balance"


def test_the_report_is_that_of_the_command(server):
    while (report := server.http.post(PATH, json={"players": 3, "games": 6}).json())["games"] < 6:
        pass
    test = BalanceTest(load_board("isles"), 3)
    assert report.items() >= test.report(list(test.outcomes(6))).items()


def test_refusals(server):
    assert server.visitor.post(PATH, json={}).status_code == 403
    assert "$.games" in server.http.post(PATH, json={"games": 10**6}).json()["error"]
    assert server.http.post("/api/boards/atlantis/balance", json={}).status_code == 400
