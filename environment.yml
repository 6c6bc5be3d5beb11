# Python, Pango and Wardenpress in one step, with no administrator. In this folder:
#   conda env create -f environment.yml
name: wardenpress
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pango
  - harfbuzz
  - fontconfig
  - glib
  - pip
  - pip:
      - --constraint constraints.txt
      - .
