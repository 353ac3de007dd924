"""The network as PyTorch trains it, and its translation into the layers that the app runs."""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor, nn

from circline.bots.classifier import Layer
from circline.bots.raster import DIRECTIONS

HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
"""It halves the work where the processor has it, and is very slow where it is emulated."""


class Block(nn.Sequential):
    def __init__(self, inputs: int, outputs: int, reach: int = 3, stride: int = 1, padding: int = 1, pool: int = 1):
        super().__init__(
            nn.Conv2d(inputs, outputs, reach, stride, padding, bias=False),
            nn.MaxPool2d(pool) if pool > 1 else nn.Identity(),
            nn.BatchNorm2d(outputs),
            nn.ReLU(inplace=True),
        )
        self.steps = stride, padding, pool
        # A negative gain could not be moved in front of the pooling on export.
        self[2].weight.requires_grad = False

    def exported(self) -> Layer:
        convolution, _, norm, _ = self
        gain = (norm.running_var + norm.eps).rsqrt()
        return _layer(convolution.weight * gain[:, None, None, None], norm.bias - norm.running_mean * gain, *self.steps)

    @torch.no_grad()
    def restore(self, layer: Layer, pictures: Tensor) -> Tensor:
        """Undo the export, taking the means that it folded away from typical pictures. Returns their features."""
        convolution, pool, norm, activation = self
        kernel, bias = _weights(layer)
        # Their length makes no difference once normalised, and at 1 the learning rate is the angle of a step.
        lengths = kernel.flatten(1).norm(dim=1)
        convolution.weight.copy_(kernel / lengths[:, None, None, None])
        features = pool(convolution(pictures))
        norm.running_mean.copy_(features.mean(dim=(0, 2, 3)))
        norm.running_var.copy_(lengths**-2 - norm.eps)
        norm.bias.copy_(bias + norm.running_mean * lengths)
        return activation(features * lengths[:, None, None] + bias[:, None, None])


class Network(nn.Module):
    """The app averages the last layer over the picture. Averaging just before it is the same, and quicker."""

    def __init__(self, words: int) -> None:
        super().__init__()
        self.blocks = nn.Sequential(
            Block(DIRECTIONS, 32, reach=4, stride=2),
            Block(32, 64, pool=2),
            Block(64, 96),
            Block(96, 128, pool=2),
            Block(128, 192),
            Block(192, 512, padding=0),
        )
        self.dropout = nn.Dropout(0.25)
        self.scores = nn.Linear(512, words)

    def forward(self, pictures: Tensor) -> Tensor:
        return self.scores(self.dropout(self.blocks(pictures.permute(0, 3, 1, 2)).mean(dim=(2, 3))))

    def exported(self, sharpness: float = 1.0) -> list[Layer]:
        last = _layer(self.scores.weight[:, :, None, None] * sharpness, self.scores.bias * sharpness, 1, 0, 1)
        return [*(block.exported() for block in self.blocks), last]

    @torch.no_grad()
    def restore(self, layers: Sequence[Layer], pictures: Tensor) -> None:
        """Take up where the training of an exported network ended."""
        features = pictures.permute(0, 3, 1, 2)
        for block, layer in zip(self.blocks, layers[:-1], strict=True):
            features = block.restore(layer, features)
        kernel, bias = _weights(layers[-1])
        self.scores.weight.copy_(kernel.flatten(1))
        self.scores.bias.copy_(bias)


class Muon(torch.optim.Optimizer):
    """Momentum with orthogonalised steps, after Keller Jordan and others.

    PyTorch's own takes no convolutions and always works in bfloat16.
    """

    def __init__(self, kernels: Iterable[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(kernels, {"lr": lr, "weight_decay": weight_decay, "momentum": 0.9})

    @torch.no_grad()
    def step(self) -> None:
        for group in self.param_groups:
            for kernel in group["params"]:
                velocity = self.state[kernel].setdefault("velocity", torch.zeros_like(kernel))
                velocity.lerp_(kernel.grad, 1 - group["momentum"])
                step = _orthogonalised(kernel.grad.lerp(velocity, group["momentum"]).flatten(1))
                kernel.mul_(1 - group["lr"] * group["weight_decay"]).sub_(step.view(kernel.shape), alpha=group["lr"])


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Newton–Schulz iteration, on bands of rows to keep it cheap."""
    bands = matrix.view(-1, min(len(matrix), 128 if len(matrix) % 128 == 0 else 96), matrix.shape[1])
    bands = bands / (bands.norm(dim=(1, 2), keepdim=True) + 1e-7)
    bands = bands.bfloat16() if HAS_BFLOAT16 else bands
    for _ in range(4):
        gram = bands @ bands.mT
        bands = 3.4445 * bands + (2.0315 * gram @ gram - 4.775 * gram) @ bands
    return bands


def _weights(layer: Layer) -> tuple[Tensor, Tensor]:
    return torch.from_numpy(layer.kernel).permute(3, 2, 0, 1), torch.from_numpy(layer.bias)


def _layer(weight: Tensor, bias: Tensor, stride: int, padding: int, pool: int) -> Layer:
    return Layer(weight.detach().permute(2, 3, 1, 0).contiguous().numpy(), bias.detach().numpy(), stride, padding, pool)
