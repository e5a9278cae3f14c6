"""How a role talks to a model: each question is a new conversation, with a checked answer."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from harness.llm.calls import Request, Turn
from harness.llm.gateway import Gateway
from harness.llm.prompt import compose, render
from harness.llm.secrets import PLACEHOLDER, ConversationSecrets
from harness.records.base import Files
from harness.records.briefs import MigrationSpec
from harness.records.claude import Role, Usage
from harness.records.errors import ModelError

ANSWERS = 3

Prose = Annotated[str, AfterValidator(lambda text: PLACEHOLDER.sub("[secret]", text))]
"""Text that ends up in reports, so its secrets are never put back."""


class Answer(BaseModel):
    """The model reads the docstrings of an answer's class and fields as part of the schema."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True, defer_build=True)


class UnusableAnswerError(Exception):
    """Its arguments are the problems, worded so that the model can mend them."""


@dataclass(frozen=True)
class Reading:
    """What a role needs to know, besides the answer, to judge it."""

    secrets: ConversationSecrets
    is_last_try: bool


Given = TypeVar("Given", bound=Answer)
Item = TypeVar("Item")
Result = TypeVar("Result")


class Session:
    """The conversations of one step of the pipeline, and what they took.

    `unseen` is never sent. It is searched for secrets, which may turn up unnamed in what is, such as a check.
    """

    def __init__(self, gateway: Gateway, unseen: Files | None = None) -> None:
        self._gateway = gateway
        self._unseen = unseen or {}
        self.settings = gateway.settings
        self._usage: list[Usage] = []

    @property
    def usage(self) -> tuple[Usage, ...]:
        return tuple(sorted(self._usage, key=lambda usage: (usage.role, usage.call)))

    def ask(
        self,
        role: Role,
        spec: MigrationSpec | None,
        facts: dict[str, Any],
        shape: type[Given],
        accept: Callable[[Given, Reading], Result],
        prompt_name: str | None = None,
    ) -> Result:
        """What `accept` makes of the answer. If it raises UnusableAnswerError, the model hears why."""
        prompt = compose(prompt_name or role, spec, facts, self._unseen, self.settings.max_input_tokens)
        request = opening = Request(
            role=role,
            model=self.settings.models.of(role),
            effort=self.settings.effort,
            instructions=prompt.instructions,
            answer_schema=shape.model_json_schema(),
            turns=(Turn.of_user(prompt.brief),),
        )
        for number in range(1, ANSWERS + 1):
            answer = self._answer(request)
            try:
                return accept(_parse(answer, shape), Reading(prompt.secrets, number == ANSWERS))
            except UnusableAnswerError as error:
                problems = prompt.secrets.hide(list(error.args))
            correction = Turn.of_user(render("correction", problems=problems))
            request = request.model_copy(update={"turns": (*request.turns, answer, correction)})
        reason = f"{ANSWERS} answers in a row could not be used ({' '.join(problems[:3])})"
        self._gateway.discard(opening, reason)
        raise _no_answer(role, reason)

    def each(self, what: str, items: Sequence[Item], work: Callable[[Item], Result]) -> list[Result]:
        """Work on all items at once, and return a result for every one of them or none at all."""
        with ThreadPoolExecutor(self.settings.concurrency) as pool:
            futures = [pool.submit(work, item) for item in items]
        errors = [error for future in futures if (error := future.exception())]
        for error in errors:
            if not isinstance(error, ModelError):
                raise error
        if errors:
            raise ModelError(f"Only {len(items) - len(errors)} of {len(items)} {what} came back. {errors[0]}")
        return [future.result() for future in futures]

    def _answer(self, request: Request) -> Turn:
        call = self._gateway.call(request)
        self._usage += call.usage
        if call.answer is None:
            fault = call.attempts[-1].fault
            assert fault
            raise _no_answer(request.role, fault.message)
        return call.answer


def _parse(answer: Turn, shape: type[Given]) -> Given:
    try:
        return shape.model_validate_json(answer.text)
    except ValidationError as error:
        problems = (
            f"{'.'.join(map(str, each['loc'])) or 'Answer'}: {each['msg']}." for each in error.errors()
        )
        raise UnusableAnswerError(*problems) from error


def _no_answer(role: Role, reason: str) -> ModelError:
    return ModelError(f"The {role.replace('_', '-').title()} agent gave no result: {reason}.")
