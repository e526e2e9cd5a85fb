"""Adversarial training by the fast gradient method (FGM; Miyato et al. 2017)."""

from collections.abc import Callable

from pydantic import NonNegativeFloat
from torch import Tensor
from torch.nn.functional import normalize

from crossevent.core.settings import Settings
from crossevent.layers.devices import backward


class AdversarySettings(Settings):
    epsilon: NonNegativeFloat


def perturbation(gradient: Tensor, epsilon: float) -> Tensor:
    """r = ε·g/‖g‖₂, for each sentence of a batch on its own. No gradient, no perturbation."""
    return epsilon * normalize(gradient.flatten(1), dim=1).view_as(gradient)


def backpropagate(loss_of: Callable[[Tensor], Tensor], vectors: Tensor, epsilon: float) -> Tensor:
    """Add the gradients of `loss_of(vectors) + loss_of(vectors + r)`; return the clean loss.

    Whatever made `vectors` is passed through once, not twice, which matters for a tuned encoder.
    """
    clean = vectors.detach().requires_grad_(vectors.requires_grad or epsilon > 0)
    loss = loss_of(clean)
    backward(loss)
    if epsilon and clean.grad is not None:
        backward(loss_of(clean + perturbation(clean.grad, epsilon)))
    if vectors.requires_grad:
        backward(vectors, gradient=clean.grad)
    return loss.detach()
