"""What Slack sends us. A listener translates: a payload in, one call to the rules, words out."""
