# How each corpus that people labelled maps onto the news schema.
#   types     its name for each type. It is taken to mark every event of those types, and no other.
#             Without `types`, it marks events of any kind, and they are all `Other`.
#   roles     its name for each role, alone or as type/role. The rest are dropped.
#   statuses  those that it marks wherever they hold
bkee:
  types:
    Be-born: Life.Birth
    Die: Life.Death
    Injure: Life.Injury
    Marry: Life.Marriage
    Divorce: Life.Divorce
    Attack: Conflict.Attack
    Demonstrate: Conflict.Protest
    Arrest-jail: Justice.Arrest
    Charge-indict: Justice.Charge
    Sue: Justice.Lawsuit
    Trial-hearing: Justice.Trial
    Convict: Justice.Conviction
    Arquit: Justice.Acquittal
    Sentence: Justice.Sentence
    Fine: Justice.Fine
    Appeal: Justice.Appeal
    Release-parole: Justice.Release
    Pardon: Justice.Pardon
    Extradite: Justice.Extradition
    Execute: Justice.Execution
    Start-org: Business.Founding
    End-org: Business.Closure
    Declare-bankruptcy: Business.Bankruptcy
    Merge-org: Business.Merger
    Transfer-ownership: Business.Purchase
    Transfer-money: Business.Payment
    Start-position: Personnel.Appointment
    End-position: Personnel.Departure
    Nominate: Personnel.Nomination
    Elect: Personnel.Election
    Meet: Contact.Meeting
    Phone-write: Contact.Message
    Transport: Movement.Transport
  roles:
    Agent: Agent
    Adjudicator: Agent
    Attacker: Agent
    Buyer: Agent
    Entity: Agent
    Giver: Agent
    Plaintiff: Agent
    Prosecutor: Agent
    Appeal/Defendant: Agent
    Artifact: Patient
    Defendant: Patient
    Org: Patient
    Person: Patient
    Target: Patient
    Victim: Patient
    Fine/Entity: Patient
    Recipient: Recipient
    Instrument: Instrument
    Vehicle: Instrument
    Origin: Origin
    Seller: Origin
    End-position/Entity: Origin
    Destination: Destination
    Start-position/Entity: Destination
    Place: Place
    Time: Time
    Money: Amount
    Price: Amount
    Sentence: Amount
    Crime: Detail
    Position: Detail
m2e2:
  types:
    "Life:Die": Life.Death
    "Conflict:Attack": Conflict.Attack
    "Conflict:Demonstrate": Conflict.Protest
    "Justice:Arrest-Jail": Justice.Arrest
    "Transaction:Transfer-Money": Business.Payment
    "Contact:Meet": Contact.Meeting
    "Contact:Phone-Write": Contact.Message
    "Movement:Transport": Movement.Transport
  roles: {Agent: Agent, Attacker: Agent, Entity: Agent, Giver: Agent, Artifact: Patient, Person: Patient, Target: Patient,
          Victim: Patient, Recipient: Recipient, Instrument: Instrument, Vehicle: Instrument, Origin: Origin,
          Destination: Destination, Place: Place}
cec:
  roles: {Time: Time, Location: Place}
ecbplus:
  statuses: [negated]
meantime:
  roles: {Arg0: Agent, Arg1: Patient, Argm-LOC: Place}
  statuses: [actual, negated, possible]
propbank-ewt:
  roles: {ARG0: Agent, ARG1: Patient, ARGM-LOC: Place, ARGM-TMP: Time}
  statuses: [negated]
