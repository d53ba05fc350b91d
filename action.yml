name: Grindkit gate
description: Fails a build that adds leaks, memory errors, heap or work to a baseline.
inputs:
  bundle:
    description: The path or https address of grindkit-VERSION-linux-x86_64.tar.gz.
    required: true
  sha256:
    description: The checksum that the bundle must have.
    required: false
  command:
    description: The tests to run, as words that quotes may group. No shell reads them.
    required: false
  mode:
    description: check, record or collect.
    default: check
  options:
    description: Options of the gate, as words too.
    required: false
  working-directory:
    description: Where the gate runs.
    default: .
runs:
  using: composite
  steps:
    # The inputs travel as variables, so none can become shell text.
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        GATE_BUNDLE: ${{ inputs.bundle }}
        GATE_SHA256: ${{ inputs.sha256 }}
        GATE_COMMAND: ${{ inputs.command }}
        GATE_MODE: ${{ inputs.mode }}
        GATE_OPTIONS: ${{ inputs.options }}
      run: bash "$GITHUB_ACTION_PATH/scripts/gate-action"
