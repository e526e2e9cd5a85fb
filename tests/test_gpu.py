"""What can be known of the GPU's path without one."""

import sys

import pytest
import torch
from card import META, Card, StrayTensor
from conftest import ROOT, STORED

from crossevent import CrosseventError, Document
from crossevent.core.errors import exit_status
from crossevent.extraction import load_model
from crossevent.gpu_check import check
from crossevent.gpu_check.check import CPU, Outcome, alike, fit
from crossevent.gpu_check.trials import TRIALS, Material
from crossevent.layers import devices, recurrent
from crossevent.layers.crf import SpanCRF
from crossevent.papers.translation.convolutional.network import ConvolutionalNetwork, ModelSettings
from crossevent.papers.translation.convolutional.translator import beam_search
from crossevent.papers.vietnamese_ner.alignment import orthogonal, orthogonal_by_products
from crossevent.training import loop
from crossevent.training.loop import STEPS_UNREAD, Losses


@pytest.fixture(scope="module")
def material(tmp_path_factory):
    return Material(24, CPU, tmp_path_factory.mktemp("encoder"))


@pytest.fixture(scope="module")
def few(tmp_path_factory):
    return Material(8, CPU, tmp_path_factory.mktemp("encoder"), count=2)


@pytest.fixture
def card(monkeypatch):
    """For one step of training. The fused optimisers do not know the meta device."""
    monkeypatch.setattr(
        sys.modules["torch.optim.adam"], "_device_dtype_check_for_fused", lambda _: None
    )
    monkeypatch.setattr(check, "EPOCHS", 1)
    monkeypatch.setattr(check, "STEPS", 1)
    return Card()


@pytest.fixture
def as_on_a_gpu(monkeypatch):
    """The CPU takes every branch that a GPU takes."""
    monkeypatch.setattr(devices, "HOST", None)
    monkeypatch.setattr(loop, "has_bfloat16", lambda device: True)
    # A GPU's autocast leaves the host's float16 inputs alone, but the CPU's refuses them.
    monkeypatch.setattr(torch.Tensor, "half", torch.Tensor.float)


def test_training_on_a_gpu_avoids_the_attention_that_plans_for_each_shape(as_on_a_gpu):
    with devices.in_bfloat16(torch.device("cpu"), True):
        assert not torch.backends.cuda.cudnn_sdp_enabled()
    assert torch.backends.cuda.cudnn_sdp_enabled()


@pytest.mark.parametrize("name", TRIALS)
def test_it_trains_and_predicts_on_another_device_and_no_step_reads_from_it(name, few, card):
    own = TRIALS[name](few)
    with card:
        model, _ = fit(own, META, 2)
        in_training = list(card.reads)
        answers = own.predict(model, own.inputs)
    assert in_training == ["training/loop.py"]
    assert len(answers) == len(own.gold)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("model-1-links", "货车起火"),
        ("entities-1", "合肥"),
        ("vietnamese_entities-1", "Huế"),
        ("heads-1/events", "货车起火"),
        ("news-1/events", "货车起火"),
    ],
)
def test_a_model_from_the_cpu_reads_raw_text_on_another_device(name, text, card, monkeypatch):
    """With its frozen encoder, its translator and whatever else it runs through."""
    monkeypatch.chdir(ROOT)
    load_model(STORED / name, "cpu")  # imports every module that it needs
    for module in [m for key, m in sys.modules.items() if key.startswith("crossevent.")]:
        if hasattr(module, "choose_device"):
            monkeypatch.setattr(module, "choose_device", lambda name: META)
    model = load_model(STORED / name, "cpu")
    with card:
        (found,) = model.annotate([Document("a", text)])
    assert found.text == text and card.reads


def test_a_stray_tensor_is_caught(few, card, monkeypatch):
    own, length_mask = TRIALS["name_head"](few), recurrent.length_mask
    monkeypatch.setattr(recurrent, "length_mask", lambda lengths, device: length_mask(lengths, CPU))
    with card, pytest.raises(StrayTensor):
        fit(own, META, 2)


def test_a_read_in_each_step_is_caught(few, card, monkeypatch):
    own = TRIALS["word_adversary"](few)
    monkeypatch.setattr(
        "crossevent.papers.vietnamese_ner.word_adversary.orthogonal_by_products", orthogonal
    )
    with card:
        fit(own, META, 2)
    assert "vietnamese_ner/alignment.py" in card.reads


@pytest.mark.parametrize("name", TRIALS)
def test_it_learns_in_bfloat16_with_the_crf_in_full_precision(
    name, material, as_on_a_gpu, monkeypatch
):
    own, made, given, loss = TRIALS[name](material), set(), set(), SpanCRF.loss

    def watched_loss(crf, emissions, *rest):
        given.add((emissions.dtype, torch.is_autocast_enabled("cpu")))
        return loss(crf, emissions, *rest)

    def build():
        model = own.build()
        for layer in model.modules():
            if isinstance(layer, torch.nn.Linear):
                layer.register_forward_hook(lambda _, __, output: made.add(output.dtype))
        return model

    monkeypatch.setattr(SpanCRF, "loss", watched_loss)
    monkeypatch.setattr(check, "EPOCHS", 3 if name in ("translator", "news_model") else 1)
    model, _ = fit(own._replace(build=build), CPU, 8)
    assert torch.bfloat16 in made and given <= {(torch.float32, False)}
    assert {weight.dtype for weight in model.parameters()} == {torch.float32}
    assert alike(own.predict(model, own.inputs), own.gold) >= 80


@pytest.mark.parametrize("name", ["coreference_attention", "translator", "word_adversary"])
def test_the_gpus_branches_give_the_cpus_loss_and_gradients(name, material, monkeypatch):
    def gradients():
        torch.manual_seed(0)
        model = own.build().eval()
        loss = model.backpropagate(own.examples[:6])
        return loss, [weight.grad for weight in model.parameters()]

    own = TRIALS[name](material)
    plain = gradients()
    monkeypatch.setattr(devices, "HOST", None)
    torch.testing.assert_close(gradients(), plain, atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize("size", [1, 2, 3, 5])
def test_beam_search_finds_the_same_when_it_asks_less_often(size, monkeypatch):
    torch.manual_seed(size)
    network = ConvolutionalNetwork(ModelSettings(layers=2, width=8, kernel=3, dropout=0.0), 9, 9)
    sources = [[2, 3, 4, 5, 6, 0], [4, 0], [7, 7, 8, 0]]
    plain = beam_search(network, sources, size, [3])
    monkeypatch.setattr(devices, "HOST", None)
    assert beam_search(network, sources, size, [3]) == plain


@pytest.mark.parametrize("shape", [(300, 300), (40, 24), (24, 40)])
def test_products_find_the_nearest_orthogonal_matrix(shape):
    torch.manual_seed(0)
    left, values, right = torch.linalg.svd(torch.randn(shape), full_matrices=False)
    matrix = left * torch.linspace(0.3, 3, len(values)) @ right
    torch.testing.assert_close(orthogonal_by_products(matrix), left @ right, atol=1e-4, rtol=0)


def test_losses_wait_on_a_gpu_and_divergence_still_names_its_step(as_on_a_gpu):
    losses = Losses(1000, CPU)
    for step in range(1, STEPS_UNREAD):
        losses.add(torch.tensor(1.0), torch.tensor(torch.inf if step >= 7 else 1.0))
    with pytest.raises(CrosseventError, match="diverged at step 1007"):
        losses.add(torch.tensor(1.0), torch.tensor(1.0))


FULL = torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB.\nGPU 0 has")


def raising(error):
    def call(*_):
        raise error

    return call


def test_a_full_gpu_is_one_line_with_the_remedy_for_training_or_prediction(few, monkeypatch):
    own, tagger = TRIALS["name_head"](few), load_model(STORED / "model-1-characters", "cpu")
    monkeypatch.setattr(torch.nn.Linear, "forward", raising(FULL))
    with pytest.raises(CrosseventError, match=r"^the GPU ran out of memory; lower training.*cpu$"):
        fit(own, CPU, 2)
    with pytest.raises(CrosseventError, match=r"^the GPU ran out of memory; break .*cpu$"):
        list(tagger.annotate([Document("a", "货车起火")]))


def driver_error(message, code):
    error = torch.AcceleratorError(message)
    error.error_code = code
    return error


@pytest.mark.parametrize("error", [FULL, driver_error("CUDA error: out of memory", 2)])
def test_any_command_reports_a_full_gpu_and_hides_no_other_error(error, capsys):
    assert exit_status(raising(error)) == 1
    assert capsys.readouterr().err.startswith("error: the GPU ran out of memory;")
    with pytest.raises(RuntimeError, match="illegal"):
        exit_status(raising(driver_error("CUDA error: an illegal memory access", 700)))


def test_the_check_passes_what_works_and_names_what_does_not(cli, monkeypatch):
    def run():
        status, out, err = cli("check-gpu", "--device", "cpu", "--width", 16, "--batch-size", 4)
        return status, [line.split() for line in out.splitlines()[2:]], err

    sound = {name: TRIALS[name] for name in ("name_head", "chain_head")}
    monkeypatch.setattr(check, "TRIALS", sound)
    status, rows, err = run()
    assert (status, err) == (0, "")
    assert [(row[0], *row[-2:]) for row in rows] == [(name, "100", "ok") for name in sound]

    monkeypatch.setattr(check, "TRIALS", {"full": raising(FULL), "chain_head": sound["chain_head"]})
    monkeypatch.setattr("crossevent.training.folders.read_weights", lambda *_: None)
    status, rows, err = run()
    assert status == 1 and "failed for full, chain_head;" in err
    assert rows[0][:4] == ["full", "failed:", "CUDA", "out"] and "otherwise" in rows[1]


def test_a_model_must_learn_about_as_much_as_on_the_cpu():
    verdicts = [Outcome(1, 1, *right, 100).fault for right in ((90, 100), (70, 100), (10, 10))]
    assert verdicts == [None, "learns too little", "learns too little"]


def test_the_check_with_no_gpu_says_so(cli, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    status, out, err = cli("check-gpu")
    assert (status, out) == (1, "") and "sees no GPU" in err


@pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")
def test_the_check_passes_on_a_gpu(cli):
    status, out, err = cli("check-gpu")
    assert status == 0, out + err
