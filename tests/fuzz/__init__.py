"""Everything that reads what another laptop or a file says, fed by Hypothesis in CI and by atheris on demand."""
