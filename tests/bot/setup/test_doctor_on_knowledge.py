import os
from unittest import mock

import pytest
from articles import pdf, write

from sayso.bot.settings.file import load_settings
from sayso.bot.setup.finding import Finding
from sayso.bot.setup.knowledge import examine_knowledge, without_model
from sayso.bot.setup.scaffold import write_starter


@pytest.fixture
def starter(tmp_path):
    """The settings that init writes, with its ids filled in and these lines switched on."""

    def load(*lines, more=""):
        write_starter(tmp_path)
        file = tmp_path / "sayso.toml"
        text = file.read_text().replace("#your-channel", "C01").replace("@you", "U01")
        for line in lines:
            text = text.replace(f"#{line}", line)
        file.write_text(text + more)
        return load_settings(file)

    with mock.patch.dict(os.environ, clear=True):
        yield load


def test_init_switches_sources_on_with_nothing_to_promise_and_nothing_to_mend(starter, tmp_path):
    settings = starter()

    assert (settings.complaints.knowledge, settings.complaints.precedents) == (tmp_path / "help", 3)
    assert examine_knowledge(settings) == [Finding("Knowledge", True, f"{tmp_path}/help has no help articles yet.")]
    assert without_model(settings) == ""


def test_what_only_a_model_uses_is_named(starter, tmp_path):
    write(tmp_path, {"help/returns.md": "Within 30 days."})
    advice = without_model(starter("check_claims", more='[queues.de]\nwords = ["x"]\ntranslate_to = "German"'))
    assert advice.endswith("no effect: complaints.knowledge, complaints.check_claims, queues.de.translate_to.")


def test_a_missing_folder_names_its_setting_and_an_inherited_one_is_examined_once(starter, tmp_path):
    settings = starter(more='[queues.a]\nwords = ["x"]\n[queues.b]\nwords = ["y"]\nknowledge = "lost"')
    findings = {finding.subject: finding for finding in examine_knowledge(settings)}

    assert {subject: each.ok for subject, each in findings.items()} == {"Knowledge": True, "Knowledge of b": False}
    assert f"{tmp_path}/lost cannot be read: No such file" in findings["Knowledge of b"].detail
    assert "queues.b.knowledge" in findings["Knowledge of b"].remedy


async def test_the_doctor_names_each_file_that_cannot_be_read_and_asks_the_drafters_services(office):
    write(office.folder / "help", {"a.md": "# A\nOne\n# B\nTwo", "old/scan.pdf": pdf([]), "terms.docx": "Word"})
    office.configure(
        complaints={"knowledge": "help/"},
        embeddings={"name": "none", "base_url": f"{office.box.model_url}/nowhere"},
        mcp={"shop": {"command": ["false"]}},
    )

    said = await office.cli("doctor", status=1)

    assert f"ok   Knowledge: 2 passages from 1 file in {office.folder}/help." in said
    assert f"FAIL Knowledge: {office.folder}/help/old/scan.pdf has no text" in said and "(OCR)" in said
    assert f"FAIL Knowledge: {office.folder}/help/terms.docx is not Markdown" in said
    assert "FAIL Embeddings" in said and "FAIL Server shop" in said
