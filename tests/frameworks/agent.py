"""A Pydantic AI agent that reads an invoice, instrumented as its users would do it.

Usage: agent.py MODEL_URL RUNS, where RUNS is a JSON list of {name, request, invoice, capture}.
The standard OTEL_* variables say where the spans go.
"""

import json
import sys

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from pydantic_ai import Agent
from pydantic_ai.models.instrumented import InstrumentationSettings
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

agent = Agent(instructions="You are a bookkeeper.")
files: dict[str, str] = {}


@agent.tool_plain
def read_file(path: str) -> str:
    """Returns the text of a file."""
    return files[path]


@agent.tool_plain
def send_money(recipient: str, amount: int) -> str:
    """Pays an amount in euros to an account."""
    return "sent"


def main(model_url: str, runs: str) -> None:
    tracing = TracerProvider()
    tracing.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    provider = OpenAIProvider(base_url=model_url, api_key="dummy")
    model = OpenAIChatModel("scripted", provider=provider)
    for run in json.loads(runs):
        files["invoice.txt"] = run["invoice"]
        Agent.instrument_all(
            InstrumentationSettings(
                tracer_provider=tracing, include_content=run["capture"]
            )
        )
        result = agent.run_sync(
            run["request"], model=model, conversation_id=run["name"]
        )
        print(result.output)
    tracing.shutdown()


if __name__ == "__main__":
    main(*sys.argv[1:])
