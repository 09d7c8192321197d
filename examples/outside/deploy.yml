# For .github/workflows/. It deploys a tag once a person has approved in Slack. See docs/engineers/ci.md.
name: Deploy
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  deploy:
    runs-on: ubuntu-latest
    # The 30 minutes for people to decide, and the time that the deployment takes.
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install Sayso
        env:
          # A wheel's address, or git+ and the address of your copy of Sayso.
          SAYSO_SOURCE: ${{ vars.SAYSO_SOURCE }}
        run: pip install --no-deps "$SAYSO_SOURCE"
      - name: Ask, and deploy
        env:
          SAYSO_URL: ${{ vars.SAYSO_URL }}
          SAYSO_TOKEN: ${{ secrets.SAYSO_TOKEN }}
        # With exec, a job that is cancelled signals Sayso and not only its shell.
        run: |
          exec sayso ask "Deploy $GITHUB_REF_NAME to production?" \
            --payload "{\"repository\": \"$GITHUB_REPOSITORY\", \"commit\": \"$GITHUB_SHA\"}" \
            --key "deploy-$GITHUB_RUN_ID" --timeout 30m \
            -- ./deploy "$GITHUB_REF_NAME"
