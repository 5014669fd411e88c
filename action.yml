name: hexfig check
description: Fail if an image of a hex map or a Hanoi puzzle is stale or missing, and show what would change.
inputs:
  sources:
    description: Files, folders or patterns, one a line.
    default: maps
  output:
    description: The folder of the images, as for -o. If it is empty, they are beside their sources.
    default: out/
  flags:
    description: Further arguments of "hexfig check", one a line and without quotes, such as --format=png,svg.
    default: ""
  working-directory:
    description: The folder that paths start from.
    default: .
  artifact:
    description: The name of the artifact that holds the page of differences. If it is empty, there is none.
    default: image-changes
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v5
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false # its key can't come from a file outside the workspace
    - id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # An expression in the script would be run as code, so the inputs come as variables.
      env:
        SOURCES: ${{ inputs.sources }}
        OUTPUT: ${{ inputs.output }}
        FLAGS: ${{ inputs.flags }}
      run: |
        work=$(mktemp -d "$RUNNER_TEMP/hexfig.XXXXXX")
        # The job's own Go settings may be for another module or another machine. Only Windows minds the ending.
        CGO_ENABLED=0 GOWORK=off GOOS='' GOARCH='' \
          go build -C "$GITHUB_ACTION_PATH" -mod=readonly -buildvcs=false -o "$work/hexfig.exe" ./cmd/hexfig

        arguments=(check "--diff=$work/review")
        add_lines() {
          while read -r line; do
            if [ -n "$line" ]; then arguments+=("$line"); fi
          done <<<"${1//$'\r'/}"
        }
        if [ -n "$OUTPUT" ]; then arguments+=("--output=${OUTPUT%/}/"); fi
        add_lines "$FLAGS"
        arguments+=(--)
        add_lines "$SOURCES"

        status=0
        "$work/hexfig.exe" "${arguments[@]}" || status=$?
        if [ -f "$work/review/index.html" ]; then echo "review=$work/review" >>"$GITHUB_OUTPUT"; fi
        exit "$status"
    - if: ${{ !cancelled() && steps.check.outputs.review != '' && inputs.artifact != '' }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.check.outputs.review }}
        include-hidden-files: true # the images may be under a folder such as .github
