"""Tunes the matcher to tell a question asked in other words from another question on the same subject.

Usage: python scripts/teaching/tune-matcher.py OUTPUT.safetensors
Needs torch and transformers; docs/teaching.md gives the versions. Only low-rank changes (LoRA) are learnt and saved.
"""

import random
import sys
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

MODEL = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
REVISION = "8f49ab94166f41af64f5490ac798695eebcbac27"
TUNED_LAYERS = range(4, 12)
TUNED_PARTS = ["attention.self.query", "attention.self.value", "attention.output.dense", "intermediate.dense", "output.dense"]
RANK, ROUNDS, RATE, WARM_UP = 8, 2, 1.2e-3, 8
# Turns a cosine into log-odds.
SHARPNESS = 16
MOST_TOKENS = 128
# Only this share of the change is kept: a model part of the way back to the published one does better on new firms.
KEPT = 0.7


@dataclass
class Question:
    wordings: list[str]
    answer: str
    neighbours: list[str]


class Tuned(nn.Module):
    """A frozen matrix, plus the product of two thin ones."""

    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(RANK, frozen.in_features) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, RANK))

    def forward(self, state: Tensor) -> Tensor:
        return self.frozen(state) + state @ self.down.T @ self.up.T


def read_firm(file: Path) -> list[Question]:
    """Blocks of three lines: "= wording | ...", "> answer" and "! neighbour | ..."."""
    blocks = [[line[2:] for line in block.splitlines()] for block in file.read_text("utf8").strip().split("\n\n")]
    return [Question(wordings.split(" | "), answer, others.split(" | ")) for wordings, answer, others in blocks]


def embed(texts: list[str], batch: int) -> Tensor:
    # Texts of one length go together, so that little padding is computed.
    order = sorted(range(len(texts)), key=lambda at: len(tokeniser.tokenize(texts[at])))
    sums = []
    for start in range(0, len(order), batch):
        some = [texts[at] for at in order[start : start + batch]]
        inputs = tokeniser(some, padding=True, truncation=True, max_length=MOST_TOKENS, return_tensors="pt")
        sums.append((model(**inputs).last_hidden_state * inputs.attention_mask[..., None]).sum(1))
    return functional.normalize(torch.cat(sums))[torch.tensor(order).argsort()]


def loss_of(lessons: Tensor, messages: Tensor, neighbours: Tensor) -> Tensor:
    """A message picks its own lesson, and none when its own is not there. A neighbour picks none."""
    own = torch.arange(len(lessons)).repeat_interleave(messages.shape[1])
    odds = functional.pad(SHARPNESS * (messages.flatten(0, 1) @ lessons.T - bar), (0, 1))
    without_own = odds.scatter(1, own[:, None], -1e4)
    near = SHARPNESS * ((neighbours * lessons[:, None]).sum(-1) - bar)
    refusing = functional.cross_entropy(without_own, torch.full_like(own, len(lessons))) + functional.softplus(near).mean()
    return functional.cross_entropy(odds, own) + refusing / 2


def loss_on(firm: list[Question]) -> Tensor:
    """Teaches each question in one wording, with its answer and then without, and asks the other wordings."""
    shuffled = [random.sample(question.wordings, len(question.wordings)) for question in firm]
    wordings = embed(sum(shuffled, []), 24).unflatten(0, (len(firm), -1))
    neighbours = embed([one for question in firm for one in random.sample(question.neighbours, 2)], 24)
    neighbours = neighbours.unflatten(0, (len(firm), -1))
    answers = embed([f"{some[0]} {question.answer}" for some, question in zip(shuffled, firm)], 8)
    turned = [wordings.roll(at, 1) for at in range(wordings.shape[1])]
    bare = torch.stack([loss_of(one[:, 0], one[:, 1:], neighbours) for one in turned]).mean()
    return loss_of((wordings[:, 0] + answers) / 2, wordings[:, 1:], neighbours) + bare / 2


(output,) = sys.argv[1:]
random.seed(0)
torch.manual_seed(0)
tokeniser = AutoTokenizer.from_pretrained(MODEL, revision=REVISION)
model = AutoModel.from_pretrained(MODEL, revision=REVISION, add_pooling_layer=False)
model.eval().requires_grad_(False)
for name in [f"encoder.layer.{layer}.{part}" for layer in TUNED_LAYERS for part in TUNED_PARTS]:
    model.set_submodule(name, Tuned(model.get_submodule(name)))
learnt = {name: values for name, values in model.named_parameters() if values.requires_grad}
# The cosine from which a lesson is likelier than none. It only steadies the training, and is not kept.
bar = nn.Parameter(torch.tensor(0.55))

firms = [read_firm(file) for file in sorted(Path(__file__).with_name("examples").glob("*.txt"))]
steps = [firm for _ in range(ROUNDS) for firm in random.sample(firms, len(firms))]
optimiser = torch.optim.Adam([{"params": learnt.values()}, {"params": [bar], "lr": 2e-3}], lr=RATE)
schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / WARM_UP, 1 - step / len(steps)))
for step, firm in enumerate(steps, 1):
    optimiser.zero_grad()
    loss = loss_on(firm)
    loss.backward()
    nn.utils.clip_grad_norm_(learnt.values(), 1)
    optimiser.step()
    schedule.step()
    print(f"{step} of {len(steps)}: loss {loss.item():.2f}", flush=True)
    # At each step, so that a run which is cut short leaves something to try.
    save_file({name: (values.detach() * KEPT**0.5).bfloat16() for name, values in learnt.items()}, output)
