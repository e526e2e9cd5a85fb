"""Train each model briefly on generated data, compare it with the CPU, and print its speed."""

from argparse import ArgumentParser, Namespace

from crossevent.cli.options import positive


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--device", default="cuda", help="cuda, cuda:N or cpu (default: cuda)")
    parser.add_argument(
        "--width", type=positive, default=128, metavar="N", help="of the layers (default: 128)"
    )
    parser.add_argument(
        "--batch-size", type=positive, default=16, metavar="N", help="(default: 16)"
    )
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    from crossevent.gpu_check.check import report

    for line in report(options.device, options.width, options.batch_size):
        print(line, flush=True)
