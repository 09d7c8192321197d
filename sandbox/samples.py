"""Invented complaints, for a demo to open with."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sample:
    name: str
    email: str
    subject: str
    text: str

    @property
    def command(self) -> str:
        """What to type after `/complaint`."""
        return f"{self.email} {self.text}"


SAMPLES = (
    Sample(
        "Priya",
        "priya@example.com",
        "Charged twice (sample)",
        "I was charged twice for order A-1042. Please sort it out before my rent is due. (Sample)",
    ),
    Sample(
        "Tom",
        "tom@example.com",
        "Cracked teapot (sample)",
        "The teapot came with a cracked lid and it leaks. It was meant to be a present for my mother. (Sample)",
    ),
    Sample(
        "Dana",
        "dana@example.com",
        "Where is my parcel? (sample)",
        "My parcel is a week late and the tracking page has not changed since Monday. Where is it? (Sample)",
    ),
    Sample(
        "Noor",
        "noor@example.com",
        "Broken heater (sample)",
        "The heater came with a broken switch and scorched my table. My lawyer will be in touch. (Sample)",
    ),
)
