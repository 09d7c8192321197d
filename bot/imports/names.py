"""The names that exports give their columns."""

import re
import unicodedata
from functools import lru_cache

# For each role, the names in groups. A name from an earlier group wins, and two from the same one are ambiguous.
# Stored rows are known again by the columns that these names choose, so they never change. Add to LATER.
FIRST = {
    "text": (
        "consumer complaint narrative, complaint what happened, complaint text, complaint narrative, "
        "complaint description, complaint details, customer complaint, description text",
        "complaint, narrative, description, ticket description, issue description, "
        "message, customer message, body, text",
        "details, comment, comments, feedback, content",
    ),
    "email": (
        "customer email, customer email address, requester email, requester email address, contact email, reply to",
        "email, email address, mail, from email, sender email, user email, client email",
    ),
    "name": ("customer name, requester name, contact name", "full name", "name, requester, customer"),
    "subject": ("subject, ticket subject", "title", "issue"),
    "id": ("complaint id, ticket id, ticket number, case id, case number", "id"),
}
# These fill only the roles that FIRST leaves empty.
LATER = {
    "text": (
        "Beschwerdetext, Reklamationstext, Nachrichtentext, Texto de la queja, Texto de la reclamación, "
        "Texte de la réclamation, Klachtomschrijving, Klachttekst, Message body, "
        "Beschreibung der Beschwerde, Beschreibung der Reklamation, Descripción de la queja, "
        "Descripción de la reclamación, Description de la réclamation, Omschrijving klacht, Omschrijving van de klacht",
        "Beschwerde, Reklamation, Beschreibung, Problembeschreibung, Nachricht, "
        "Queja, Reclamación, Reclamo, Descripción, Descripción del problema, Mensaje, Texto, "
        "Réclamation, Plainte, Description du problème, Texte, Klacht, Omschrijving, Beschrijving, Bericht, Tekst",
        "Anliegen, Inhalt, Kommentar, Comentario, Comentarios, Contenido, Detalle, Detalles, "
        "Commentaire, Commentaires, Contenu, Détails, Inhoud, Opmerking, Opmerkingen, Toelichting",
    ),
    "email": (
        "Kunden-E-Mail, Kunden-E-Mail-Adresse, E-Mail des Kunden, E-Mail des Anfragenden, "
        "E-Mail-Adresse des Anfragenden, Correo del cliente, Correo electrónico del cliente, Email del cliente, "
        "Correo electrónico del solicitante, E-mail du client, E-mail client, Courriel du client, "
        "E-mail du demandeur, E-mail klant, Klant e-mail, E-mailadres klant, E-mailadres aanvrager, Reporter email",
        "E-Mail-Adresse, Mailadresse, Correo electrónico, Correo, Dirección de correo, "
        "Dirección de correo electrónico, Adresse e-mail, Adresse mail, Adresse électronique, Courriel, "
        "Adresse courriel, Mél, E-mailadres, Mailadres",
    ),
    "name": (
        "Kundenname, Name des Kunden, Nombre del cliente, Nombre del solicitante, Nom du client, Nom client, "
        "Nom du demandeur, Klantnaam, Naam klant",
        "Vollständiger Name, Nombre completo, Nombre y apellidos, Nom complet, Volledige naam",
        "Nom, Naam",
        # In a French table it is a quantity.
        "Nombre",
        "Kunde, Anfragender, Cliente, Solicitante, Client, Demandeur, Klant, Aanvrager",
    ),
    "subject": (
        "Betreff, Asunto, Objet, Sujet, Onderwerp",
        "Titel, Título, Titre",
        "Summary, Zusammenfassung, Resumen, Résumé, Samenvatting",
    ),
    "id": (
        "Ticketnummer, Ticket-Nr., Vorgangsnummer, Fallnummer, Beschwerdenummer, Reklamationsnummer, "
        "ID del ticket, ID de ticket, Número de ticket, N.º de ticket, Número de caso, "
        "ID du ticket, Numéro de ticket, Numéro du ticket, N° de ticket, N° ticket, Numéro de dossier, "
        "Klachtnummer, Zaaknummer, Conversation ID, Issue key, Vorgangsschlüssel, Clave de incidencia, Clé de ticket",
    ),
}
ORDER = (
    "Order number, Order no., Order nr., Order ID, Order reference, Order ref., Order, "
    "Bestellnummer, Bestell-Nr., Bestell-ID, Bestellung, Auftragsnummer, Auftrags-Nr., Auftrag, "
    "Número de pedido, Número del pedido, N.º de pedido, N.º pedido, N° de pedido, N° pedido, ID del pedido, "
    "ID de pedido, Núm. pedido, Núm. de pedido, Número de orden, Pedido, "
    "Numéro de commande, N° de commande, No de commande, N° commande, Référence de commande, "
    "Référence commande, Réf. commande, Commande, "
    "Bestelnummer, Bestelnr., Ordernummer, Bestelling"
)
PRODUCT = (
    "Product, Products, Product name, Product purchased, Product ID, Product code, Sub-product, Item, Item name, SKU, "
    "Produkt, Produktname, Artikel, Artikelname, Artikelnummer, Artikel-Nr., Artikelbezeichnung, "
    "Producto, Nombre del producto, Artículo, Produit, Nom du produit, Référence produit, Article, Productnaam"
)
TICKET_STATUS = (
    "Ticket status, Ticket state, Case status, Complaint status, Issue status, Conversation status, "
    "Conversation state, Current conversation state, Status category, Statuskategorie, Bearbeitungsstatus, "
    "Bearbeitungsstand, Estado del ticket, Estado del caso, Categoría de estado, Statut du ticket, État du ticket, "
    "Status ticket"
)
# Only `sayso learn` looks for these. A name from an earlier group wins, and two from the same one are ambiguous.
REPLY = (
    "Reply, Answer, Response, Resolution",
    "Agent reply, Agent response, Reply text, Answer text, Response text, Resolution notes, Solution, "
    "Antwort, Antworttext, Lösung, Respuesta, Resolución, Solución, Réponse, Antwoord, Oplossing",
)
# When a ticket was answered, or the next best. Each row's first that is filled in counts.
DATES = (
    "Replied at, Answered at, Reply date, Response date, Solved at, Resolved at, Resolved, Resolved time, "
    "Resolution date, Date solved, Date resolved, Beantwortet am, Gelöst am, Fecha de resolución, Date de résolution",
    "Closed at, Closed time, Date closed, Geschlossen am, Fecha de cierre, Date de clôture",
    "Date, Ticket date, Created at, Created, Created time, Created date, Date created, Date received, Received, "
    "Datum, Erstellt, Erstellt am, Fecha, Fecha de creación, Date de création, Aangemaakt op",
)
# An import takes no name from these, but a precedent must lose it.
NAME_PART = (
    "First name, Last name, Given name, Family name, Surname, Customer first name, Customer last name, "
    "Contact first name, Contact last name, Requester first name, Requester last name, "
    "Vorname, Nachname, Apellido, Apellidos, Prénom, Nom de famille, Voornaam, Achternaam"
)
# These may be anything's.
STATUS = "Status, State, Zustand, Estado, Estatus, Statut, État"

MAX_NAME = 200
# Jira writes "Custom field (Order number)", and Zendesk "Order number [txt]".
_CUSTOM = re.compile(
    r"(?:Custom field|Benutzerdefinierte\w* Feld\w*|Campo personalizado|Champs? personnalisés?|Aangepast veld) "
    r"\((.+)\)|(.+) \[[a-z]+\]"
)


@lru_cache(1024)
def key(name: str) -> str:
    """Letter case, spaces and punctuation make no difference."""
    return re.sub(r"[\W_]+", "", name.casefold()) or name.strip()


@lru_cache(1024)
def loose(name: str) -> str:
    """Nor do accents, or what an export puts around a custom field's name."""
    return key(unicodedata.normalize("NFKD", field_name(name)))


def field_name(name: str) -> str:
    custom = _CUSTOM.fullmatch(name := name.strip())
    return custom[1] or custom[2] if custom else name


def known(names: str) -> frozenset[str]:
    """Each also as a keyboard without umlauts spells it."""
    spelled_out = names.translate({ord("ä"): "ae", ord("ö"): "oe", ord("ü"): "ue"})
    return frozenset(loose(name) for name in f"{names},{spelled_out}".split(","))


FIRST_GROUPS = {role: [known(group) for group in groups] for role, groups in FIRST.items()}
LATER_GROUPS = {role: [known(group) for group in groups] for role, groups in LATER.items()}
REPLY_GROUPS, DATE_GROUPS, NAME_PARTS = [*map(known, REPLY)], [*map(known, DATES)], known(NAME_PART)
ORDERS, PRODUCTS, TICKET_STATUSES, STATUSES = map(known, (ORDER, PRODUCT, TICKET_STATUS, STATUS))
USUAL = ORDERS.union(
    PRODUCTS, TICKET_STATUSES, STATUSES, *(g for r in FIRST for g in FIRST_GROUPS[r] + LATER_GROUPS[r])
)
