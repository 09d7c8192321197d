import pytest


@pytest.fixture
def bounce():
    def build(returned, *, action="failed", to="dana@example.com"):
        return (
            (
                "From: MAILER-DAEMON@mx.example.com\nSubject: Undelivered Mail\n"
                'Content-Type: multipart/report; report-type=delivery-status; boundary="part"\n\n'
                "--part\nContent-Type: text/plain\n\nIt did not arrive.\n"
                "--part\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; mx.example.com\n\n"
                f"Final-Recipient: rfc822; {to}\nAction: {action}\n"
                "Diagnostic-Code: smtp; 550 Mailbox full <!channel>\n\n"
                "--part\nContent-Type: message/rfc822\n\n"
            ).encode()
            + returned
            + b"\n--part--\n"
        )

    return build
