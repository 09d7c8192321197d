"""Getting a new installation going: starter files, the Slack app and the doctor."""
