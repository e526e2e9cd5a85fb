"""Adversarial training: the fast gradient method (FGM; Miyato et al. 2017), and discriminators."""

from collections.abc import Callable

import torch
from pydantic import NonNegativeFloat
from torch import Tensor, nn
from torch.func import functional_call
from torch.nn.functional import binary_cross_entropy_with_logits, normalize, pad

from crossevent.core.settings import Settings
from crossevent.layers.devices import backward


class AdversarySettings(Settings):
    epsilon: NonNegativeFloat


def perturbation(gradient: Tensor, epsilon: float) -> Tensor:
    """r = ε·g/‖g‖₂, for each sentence of a batch on its own. No gradient, no perturbation."""
    return epsilon * normalize(gradient.flatten(1), dim=1).view_as(gradient)


def backpropagate(loss_of: Callable[[Tensor], Tensor], vectors: Tensor, epsilon: float) -> Tensor:
    """Add the gradients of `loss_of(vectors) + loss_of(vectors + r)`; return the clean loss.

    The layers below `vectors` get one backward pass, not two, which matters for a tuned encoder.
    """
    clean = vectors.detach().requires_grad_(vectors.requires_grad or epsilon > 0)
    loss = loss_of(clean)
    backward(loss)
    if epsilon and clean.grad is not None:
        backward(loss_of(clean + perturbation(clean.grad, epsilon)))
    if vectors.requires_grad:
        backward(vectors, gradient=clean.grad)
    return loss.detach()


def word_discriminator(size: int, hidden_size: int, dropout: float) -> nn.Module:
    """(batch, size) to (batch,) logits."""
    return nn.Sequential(
        nn.Dropout(dropout),
        nn.Linear(size, hidden_size),
        nn.LeakyReLU(0.2),
        nn.Linear(hidden_size, hidden_size),
        nn.LeakyReLU(0.2),
        nn.Linear(hidden_size, 1),
        nn.Flatten(0),
    )


class SentenceDiscriminator(nn.Module):
    """A convolution, max-pooling and a perceptron: (batch, length, size) to (batch,) logits."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.convolution = nn.Linear(3 * size, size)  # Conv1d is slow on such short rows
        self.perceptron = word_discriminator(size, size, 0.0)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        present = mask.unsqueeze(2)
        padded = pad(states * present, (0, 0, 1, 1))
        windows = torch.cat([padded[:, :-2], padded[:, 1:-1], padded[:, 2:]], dim=2)
        pooled = (torch.relu(self.convolution(windows)) * present).max(dim=1).values
        logits: Tensor = self.perceptron(pooled)
        return logits


def adversarial_losses(
    discriminator: nn.Module, is_target: Tensor, smoothing: float, features: Tensor, *rest: Tensor
) -> tuple[Tensor, Tensor]:
    """The discriminator's loss, and the generator's, which has the labels flipped.

    Each gives gradients only to its own side's weights, so one optimiser may take their sum. The
    two languages are weighted equally, however many rows each has.
    """
    share = is_target.float().mean()
    weights = 0.5 / torch.where(is_target, share, 1 - share)
    labels = is_target.float() * (1 - 2 * smoothing) + smoothing
    frozen = {name: weight.detach() for name, weight in discriminator.named_parameters()}
    logits = discriminator(features.detach(), *rest)
    generator_logits = functional_call(discriminator, frozen, (features, *rest))
    return (
        binary_cross_entropy_with_logits(logits, labels, weights),
        binary_cross_entropy_with_logits(generator_logits, 1 - labels, weights),
    )
