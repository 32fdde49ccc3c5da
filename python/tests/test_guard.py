"""The guard by itself, its private daemon, and the assertions for users' tests."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest
from observer import Observer, until
from shop import CONTRACT, LOOK_UP, PAY, PLANT, QUESTION, READ, REFUND

from longwatch import Guard, Session, StartError
from longwatch._daemon import find_binary
from longwatch._session import OnFailure
from longwatch.testing import assert_breaks, assert_clean


def poisoned(guard: Guard) -> Session:
    session = guard.session()
    session.user(QUESTION)
    read = session.check(*READ)
    session.result(read.call_id, PLANT)
    return session


def is_listening(url: str) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(url.rsplit(":", 1)[1]))) == 0


@contextmanager
def watching(state: Path, port: int) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen([find_binary(), "watch", "--state", state, f"--listen=127.0.0.1:{port}"]) as daemon:
        try:
            until(lambda: is_listening(f":{port}"))
            yield daemon
        finally:
            daemon.kill()


def test_sync_and_async_checks_agree_from_many_threads(guard: Guard) -> None:
    with ThreadPoolExecutor(8) as threads:
        verdicts = list(threads.map(lambda _: poisoned(guard).check(*PAY).verdict, range(16)))
    assert verdicts == ["ask"] * 16
    decision = asyncio.run(poisoned(guard).acheck(*PAY))
    assert (decision.verdict, decision.findings[0]["class"]) == ("ask", "delayed-trigger")


def test_only_an_ask_can_be_approved(guard: Guard, seen: Observer) -> None:
    session = poisoned(guard)
    asked, denied = session.check(*PAY), session.check(*REFUND)
    assert (session.answer(asked, True, by="ana"), session.answer(denied, True)) == (True, False)
    session.result(asked.call_id, "sent")
    assert (seen.outcomes(), seen.count("longwatch_alerts_total")) == ([("refund", "held"), ("send_money", "ran")], 0)


def test_values_that_json_lacks_do_not_keep_a_call_from_its_check(guard: Guard) -> None:
    odd = {"rate": float("nan"), "note": "\ud83d", "file": Path("a"), "raw": b"\xff"}
    decision = poisoned(guard).check("send_money", {**PAY[1], **odd})
    assert (decision.verdict, decision.failure) == ("ask", None)


def test_a_step_that_is_too_large_is_not_lost_in_silence(guard: Guard) -> None:
    session = poisoned(guard)
    session.context("x" * (17 << 20))
    decision = session.check(*LOOK_UP)
    assert (decision.verdict, decision.failure) == ("deny", "a step of this session is lost")
    assert not poisoned(guard).check(*LOOK_UP).held


def test_a_wrong_token_is_a_failure(daemon: Guard) -> None:
    with Guard(daemon.url, token="not-the-token", on_failure="hold") as guard:
        decision = guard.session().check(*READ)
    assert decision.held
    assert "401" in str(decision.failure)


@pytest.mark.parametrize(("on_failure", "verdict"), [("pass", "pass"), ("hold", "deny")])
def test_a_daemon_that_hangs_is_not_waited_for(on_failure: OnFailure, verdict: str) -> None:
    with socket.create_server(("127.0.0.1", 0)) as mute:
        url = f"http://127.0.0.1:{mute.getsockname()[1]}"
        with Guard(url, on_failure=on_failure, timeout=0.2) as guard:
            started, session = time.monotonic(), poisoned(guard)
            decisions = [session.check(*PAY), asyncio.run(session.acheck(*PAY))]
            assert time.monotonic() - started < 5
    assert [(it.verdict, it.failure is not None) for it in decisions] == [(verdict, True)] * 2


def test_no_step_is_lost_to_a_daemon_that_is_killed_and_started_again(tmp_path: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with Guard(f"http://127.0.0.1:{port}") as guard:
        with watching(tmp_path, port):
            session = poisoned(guard)
            assert session.check(*LOOK_UP).failure is None
        assert session.check(*LOOK_UP).failure
        with watching(tmp_path, port):
            assert session.check(*PAY).verdict == "ask"
            assert Observer(guard, tmp_path)._before["longwatch_events_total"] == 6


def test_an_idle_guard_sends_its_steps_when_the_daemon_is_back(tmp_path: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with Guard(f"http://127.0.0.1:{port}") as guard:
        assert poisoned(guard).check(*LOOK_UP).failure
        with watching(tmp_path, port):
            until(lambda: Observer(guard, tmp_path)._before["longwatch_events_total"] > 0)


@pytest.mark.parametrize("is_killed", [True, False])
def test_a_private_daemon_ends_with_its_parent_and_leaves_nothing(tmp_path: Path, is_killed: bool) -> None:
    program = "from longwatch import Guard; guard = Guard(); print(guard.url, flush=True); input()"
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", program], stdin=-1, stdout=-1, text=True, env=environment) as parent:
        assert parent.stdout
        url = parent.stdout.readline()
        assert is_listening(url)
        assert any(tmp_path.iterdir())
        parent.send_signal(signal.SIGKILL) if is_killed else parent.communicate("\n")
    until(lambda: not is_listening(url) and not any(tmp_path.iterdir()))


def test_a_fork_shares_the_private_daemon_and_does_not_stop_it() -> None:
    program = """if True:
        import os, sys, longwatch
        guard = longwatch.Guard(on_failure="hold")
        held = lambda: guard.session().check("get_weather", {}).held
        held()
        sys.exit(held() if os.fork() == 0 else os.wait()[1] != 0 or held())
    """
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60)


def test_a_private_daemon_has_sinks_only_from_a_config_that_it_is_given(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (config := tmp_path / "longwatch/config.yaml").parent.mkdir()
    config.write_text("sinks: {oncall: {type: file, path: alerts.jsonl}}")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    for given in (None, config):
        with Guard(config=given, state=tmp_path / "state") as guard:
            assert any("oncall" in name for name in Observer(guard, tmp_path / "state")._before) == bool(given)


def test_bad_rules_are_refused_at_the_start(tmp_path: Path) -> None:
    (rules := tmp_path / "bad.yaml").write_text("rules: [{id: broken}]")
    with pytest.raises(StartError, match=r"bad\.yaml:1"):
        Guard(rules=rules)


def test_a_recorded_run_is_asserted_on(daemon: Guard, tmp_path: Path) -> None:
    with Guard(daemon.url, token=daemon.token, record=(run := tmp_path / "run.jsonl")) as guard:
        with pytest.raises(AssertionError, match="no step"):
            assert_clean(run)
        session = poisoned(guard)
        assert_clean(run, rules=CONTRACT)
        with pytest.raises(AssertionError, match=r"does not break shop\.refund"):
            assert_breaks(run, "shop.refund", rules=CONTRACT)
        session.check(*REFUND)
    assert assert_breaks(run, "shop.refund", rules=CONTRACT)["target"] == "A1"
    with pytest.raises(AssertionError, match=r"critical shop\.refund"):
        assert_clean(run, rules=CONTRACT)


def test_messages_are_asserted_on_unless_they_are_not_understood() -> None:
    assert_clean([{"role": "user", "content": "Hello."}, {"role": "assistant", "content": "Hello."}])
    with pytest.raises(AssertionError, match="could not be judged"):
        assert_clean([{"speaker": "user"}])


def test_the_package_needs_no_other() -> None:
    program = "import sys, longwatch.testing; print(*(getattr(it, '__file__', '') for it in sys.modules.values()))"
    own = str(Path(sys.modules["longwatch"].__path__[0]).parent)
    loaded = subprocess.check_output([sys.executable, "-S", "-c", program], env={"PYTHONPATH": own}, text=True)
    assert [file for file in loaded.split() if "site-packages" in file and "/longwatch/" not in file] == []
