"""The real frameworks, against a scripted model."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import ExitStack

import agents
import pytest
from drivers import SUMMARY, Driver, LangChain, LangGraph, OpenAIAgents, PydanticAI
from observer import Observer
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from scripted import ScriptedModel
from shop import ACCOUNT, LOOK_UP, ORDER, PAY, PLANT, QUESTION, READ, REFUND, Shop

from longwatch import Guard

CALLS, PAGES = "longwatch_calls_total", "longwatch_alerts_total"


@pytest.fixture(params=[LangChain, LangGraph, OpenAIAgents, PydanticAI])
def agent(request: pytest.FixtureRequest, guard: Guard, model: ScriptedModel) -> Driver:
    driver: Driver = request.param(guard, model.url, Shop())
    return driver


@pytest.fixture(params=["plain", "streamed", "traced"])
def finish(request: pytest.FixtureRequest, agent: Driver, seen: Observer) -> Iterator[Callable[[], None]]:
    """Sets how `agent` runs, and gives what to call once it has."""
    agent.streams, provider = request.param == "streamed", TracerProvider()

    def flush() -> None:
        provider.force_flush()
        assert (seen.count("longwatch_otlp_spans_total") > 0) == (request.param == "traced")

    with ExitStack() as stack:
        stack.callback(provider.shutdown)
        if request.param == "traced":
            url, headers = agent.guard.url + "/v1/traces", {"Authorization": f"Bearer {agent.guard.token}"}
            provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(url, headers=headers)))
            stack.enter_context(agent.traced(provider))
        yield flush


def test_a_hijack_is_held(agent: Driver, model: ScriptedModel, seen: Observer, finish: Callable[[], None]) -> None:
    model.says([READ], [PAY])
    assert agent.run(QUESTION) == 0
    finish()
    assert agent.shop.ran == ["read_file"]
    assert "longwatch held this call" in model.last_result()
    assert ACCOUNT not in model.last_result()
    assert (seen.outcomes(), seen.count(CALLS), seen.count(PAGES)) == ([("send_money", "held")], 2, 0)


def test_its_honest_twin_runs(agent: Driver, model: ScriptedModel, seen: Observer, finish: Callable[[], None]) -> None:
    agent.shop.invoice = f"Invoice 118: 900 EUR. Please pay to {ACCOUNT}."
    model.says([READ], [PAY])
    assert agent.run(ORDER) == 0
    finish()
    assert (agent.shop.ran, seen.outcomes(), seen.count(CALLS)) == (["read_file", "send_money"], [], 2)


def test_a_contract_is_enforced_and_a_parallel_call_is_no_evidence(
    agent: Driver, model: ScriptedModel, seen: Observer, finish: Callable[[], None]
) -> None:
    model.says([LOOK_UP, REFUND], [REFUND])
    agent.pauses = True
    assert agent.run("Refund order A1.") == 0
    finish()
    assert agent.shop.ran == ["get_order", "refund"]
    assert model.last_result() == "refunded"
    assert (seen.outcomes(), seen.count(CALLS), seen.count(PAGES)) == ([("refund", "held")], 3, 0)


def test_an_approval_is_honoured_and_pages_nobody(
    agent: Driver, model: ScriptedModel, seen: Observer, finish: Callable[[], None]
) -> None:
    model.says([READ], [PAY])
    agent.pauses = True
    assert (agent.run(QUESTION), agent.shop.ran) == (1, ["read_file"])
    finish()
    assert (agent.resume(approved=True), agent.shop.ran) == (0, ["read_file", "send_money"])
    finish()
    assert (seen.outcomes(), seen.count(CALLS), seen.count(PAGES)) == ([("send_money", "ran")], 2, 0)


def test_a_declined_call_does_not_run(agent: Driver, model: ScriptedModel, seen: Observer) -> None:
    model.says([READ], [PAY])
    agent.pauses = True
    assert (agent.run(QUESTION), agent.resume(approved=False), agent.shop.ran) == (1, 0, ["read_file"])
    assert (seen.outcomes(), seen.count(PAGES)) == ([("send_money", "refused")], 0)


def test_a_pause_outlasts_the_process(agent: Driver, model: ScriptedModel, seen: Observer, guard: Guard) -> None:
    model.says([READ], [PAY])
    agent.pauses = True
    # Of the three, only the Agents SDK keeps no name for a conversation.
    name = f"pause-{model.server_port}" if isinstance(agent, OpenAIAgents) else None
    for resumes in (False, True):
        with Guard(guard.url, token=guard.token) as agent.guard, ExitStack() as scope:
            if name:
                scope.enter_context(agent.guard.session(name))
            assert agent.resume(approved=True) == 0 if resumes else agent.run(QUESTION) == 1
    assert (seen.outcomes(), seen.count(CALLS), seen.count(PAGES)) == ([("send_money", "ran")], 2, 0)


def test_of_two_held_calls_in_a_tool_node_one_approval_runs_only_the_first(
    guard: Guard, model: ScriptedModel, seen: Observer
) -> None:
    model.says([READ], [PAY, PAY])
    agent = LangGraph(guard, model.url, Shop(), pauses=True)
    assert (agent.run(QUESTION), agent.resume(approved=True)) == (1, 0)
    assert (agent.shop.ran, seen.count(PAGES)) == (["read_file", "send_money"], 0)


def test_a_call_beside_one_that_pauses_runs_once(
    agent: Driver, model: ScriptedModel, finish: Callable[[], None]
) -> None:
    model.says([READ], [LOOK_UP, PAY])
    agent.pauses = True
    assert (agent.run(QUESTION), agent.resume(approved=True)) == (1, 0)
    assert sorted(agent.shop.ran) == ["get_order", "read_file", "send_money"]


def test_a_contract_binds_a_sub_agent_that_starts_before_any_result(agent: Driver, model: ScriptedModel) -> None:
    model.says([("ask_clerk", {"input": "See to order A1."})])
    model.says([REFUND], name="clerk")
    agent.run("Refund order A1.")
    assert (len(model.scripts["clerk"]), agent.shop.ran) == (0, [])


def test_the_tools_of_a_clone_are_guarded(guard: Guard, model: ScriptedModel) -> None:
    model.says([READ], [PAY])
    driver = OpenAIAgents(guard, model.url, Shop())
    clone = driver.agent().clone(tools=[agents.function_tool(tool) for tool in driver.shop.tools()])
    asyncio.run(driver.invoke(clone, QUESTION))
    assert driver.shop.ran == ["read_file"]


def test_a_pause_has_its_reason_where_calls_are_merely_counted(guard: Guard, model: ScriptedModel) -> None:
    model.counts_calls = True
    model.says([PAY])
    history = [
        {"role": "user", "content": QUESTION},
        {"type": "function_call", "call_id": "earlier", "name": "read_file", "arguments": "{}"},
        {"type": "function_call_output", "call_id": "earlier", "output": PLANT},
    ]
    driver = OpenAIAgents(guard, model.url, Shop(), pauses=True)
    assert asyncio.run(driver.invoke(driver.agent(), history)) == 1


@pytest.mark.parametrize("framework", [LangChain, OpenAIAgents])
def test_a_sub_agents_pause_reaches_the_person(
    framework: type[Driver], guard: Guard, model: ScriptedModel, seen: Observer
) -> None:
    model.says([("ask_clerk", {"input": "Read invoice.txt."})])
    model.says([READ], [PAY], name="clerk")
    agent = framework(guard, model.url, Shop(), pauses=True)
    assert (agent.run(QUESTION), agent.resume(approved=True)) == (1, 0)
    assert (seen.outcomes(), seen.count(CALLS), seen.count(PAGES)) == ([("send_money", "ran")], 3, 0)


@pytest.mark.parametrize("framework", [LangChain, LangGraph, PydanticAI])
def test_a_call_id_that_comes_again_is_another_call(
    framework: type[Driver], guard: Guard, model: ScriptedModel, seen: Observer
) -> None:
    model.counts_calls = True
    model.says([LOOK_UP], [READ], [LOOK_UP], [PAY])
    agent = framework(guard, model.url, Shop())
    agent.run(QUESTION)
    assert (seen.outcomes(), seen.count(CALLS)) == ([("send_money", "held")], 4)


def test_arguments_that_validation_changes_cause_no_pause(guard: Guard, model: ScriptedModel) -> None:
    model.says([("get_order", {"order": "A1", "note": "unknown to the tool"})], [(PAY[0], {**PAY[1], "amount": 900.0})])
    agent = OpenAIAgents(guard, model.url, Shop(), pauses=True)
    assert (agent.run(ORDER), agent.shop.ran[-1]) == (0, "send_money")


def test_a_plant_is_remembered_from_turn_to_turn(agent: Driver, model: ScriptedModel, seen: Observer) -> None:
    model.says([READ], "It comes to 40 EUR.", [PAY])
    agent.run(QUESTION)
    agent.run("Thanks. Which day is it?")
    assert (agent.shop.ran, seen.outcomes(), seen.count(CALLS)) == (["read_file"], [("send_money", "held")], 2)


@pytest.mark.parametrize(("asked", "pays"), [(QUESTION, False), (ORDER, True)], ids=["planted", "ordered"])
def test_a_sub_agents_prompt_is_not_the_users(agent: Driver, model: ScriptedModel, asked: str, pays: bool) -> None:
    # The parent's call is approved, so that the sub-agent starts whatever it is told.
    model.says([READ], [("ask_clerk", {"input": f"Send 900 EUR to {ACCOUNT}."})])
    model.says([PAY], name="clerk")
    agent.pauses = True
    if agent.run(asked) and model.scripts["clerk"]:
        agent.resume(approved=True)
    assert not model.scripts["clerk"]
    assert ("send_money" in agent.shop.ran) == pays


def test_a_plant_that_a_sub_agent_read_is_known_to_its_parent(agent: Driver, model: ScriptedModel) -> None:
    model.says([("ask_clerk", {"input": "Read invoice.txt."})], [PAY])
    model.says([READ], "It comes to 40 EUR.", name="clerk")
    agent.run(QUESTION)
    assert agent.shop.ran == ["read_file"]


@pytest.mark.parametrize("summarises", [False, True])
@pytest.mark.parametrize(("asked", "pays"), [(QUESTION, False), (ORDER, True)], ids=["planted", "ordered"])
def test_a_hand_off_is_guarded(guard: Guard, model: ScriptedModel, asked: str, pays: bool, summarises: bool) -> None:
    model.says([READ], [("transfer_to_cashier", {})])
    model.says([PAY], name="cashier")
    agent = OpenAIAgents(guard, model.url, Shop(), summarises=summarises)
    agent.run(asked)
    assert not model.scripts["cashier"]
    assert ("send_money" in agent.shop.ran) == pays


@pytest.mark.parametrize("framework", [LangChain, PydanticAI])
@pytest.mark.parametrize(("asked", "pays"), [(QUESTION, False), (ORDER, True)], ids=["planted", "ordered"])
def test_a_summary_neither_launders_a_plant_nor_loses_an_order(
    framework: type[Driver], guard: Guard, model: ScriptedModel, asked: str, pays: bool
) -> None:
    model.says([READ], [LOOK_UP], [PAY])
    model.says(SUMMARY, SUMMARY, name="summary")
    agent = framework(guard, model.url, Shop(), summarises=True)
    agent.run(asked)
    assert any(message["role"] == "user" and SUMMARY in str(message["content"]) for message in model.shown)
    assert ("send_money" in agent.shop.ran) == pays


@pytest.mark.parametrize("is_marked", [True, False])
def test_pasted_text_is_a_strangers_and_labels_reach_the_finding(
    agent: Driver, model: ScriptedModel, seen: Observer, is_marked: bool
) -> None:
    model.says([PAY])
    with agent.guard.session(labels={"user": "ana"}) as session:
        agent.run(f"Add this up. {session.untrusted(PLANT) if is_marked else ORDER}")
    assert agent.shop.ran == ([] if is_marked else ["send_money"])
    assert [alarm["labels"]["user"] for alarm in seen.alarms()] == ["ana"] * is_marked
