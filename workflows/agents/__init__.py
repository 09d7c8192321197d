"""Agents: model nodes whose tools can stop for a person."""
