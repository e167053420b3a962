# The oldest Firefox that the page supports. The browser tests install it into the per-user cache.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - firefox=115.14
  - geckodriver=0.37.1
