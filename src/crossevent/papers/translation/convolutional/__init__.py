"""The convolutional translator of Gehring et al. 2017 (ConvS2S)."""
