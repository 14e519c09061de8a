use kingme_drinks::Impossible;
use kingme_play::Name;

/// Why a command changes nothing. It prints in a guest's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Refusal {
    #[error("Only the host can do that")]
    HostOnly,
    #[error("Only the host and the two players can do that")]
    PlayersOnly,
    #[error("There is no such guest")]
    NoSuchGuest,
    #[error("You have joined already")]
    AlreadyJoined,
    #[error(
        "{0} is on the list already. Pick another name. If it is the same guest, the host can link their phone"
    )]
    NameTaken(Name),
    #[error("The host has closed the door. Ask them to open it, or to add you")]
    DoorClosed,
    #[error("The host has taken you off the list. Only they can put you back")]
    Removed,
    #[error("The host cannot be removed")]
    HostStays,
    #[error("The two who play do not call their own game")]
    OwnGame,
    #[error("It is too late to call this game")]
    CallsClosed,
    #[error("The party's queue decides who plays next")]
    QueueDecides,
    #[error("That guest is not in the queue")]
    NotInQueue,
    #[error("That guest has left")]
    NotHere,
    #[error("That guest is here already")]
    AlreadyHere,
    #[error("Those two are not the next in the queue")]
    NotNext,
    #[error("A game is still being played")]
    GameRunning,
    #[error("No game is being played")]
    NoGame,
    #[error("This game is played on a screen: do that there")]
    OnScreen,
    #[error("Drink or pass first, then play on")]
    DrinkFirst,
    #[error("No drink is due")]
    NoDrinkDue,
    #[error("Nothing was drunk for a tap that has been undone")]
    NotHadBefore,
    #[error("There is nothing to undo")]
    NothingToUndo,
    #[error("A side with no glass left has lost")]
    AlreadyLost,
    #[error(transparent)]
    Impossible(#[from] Impossible),
    #[error(transparent)]
    Game(#[from] kingme_play::Refusal),
    #[error("A party has at most {0} {1}")]
    TooMany(usize, &'static str),
}
