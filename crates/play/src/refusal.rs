use kingme_drinks::NoSuchGlass;
use kingme_rules::MoveError;

/// Why a command changes nothing. It prints in a player's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Refusal {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("It is not your turn")]
    NotYourTurn,
    #[error("The game is over")]
    GameOver,
    #[error("The game is not over yet")]
    GameNotOver,
    #[error("Drink or pass first, then play on")]
    DrinkFirst,
    #[error("No drink is due")]
    NoDrinkDue,
    #[error(transparent)]
    NoSuchGlass(#[from] NoSuchGlass),
    #[error("This game has no drinks of its own to choose")]
    NoGlasses,
    #[error("A drink or a limit can be changed {0} times in a game")]
    TooManyChoices(usize),
    #[error("Between two devices, an undo leaves the drinks as they were answered")]
    AnswersStand,
    #[error("There is no move to take back")]
    NothingToUndo,
    #[error("There is no offer to answer")]
    NoOffer,
    #[error("An offer is still waiting for its answer")]
    OfferOpen,
    #[error("That offer has been turned down")]
    AlreadyDeclined,
    #[error("No draw rule applies here")]
    NoDrawToClaim,
    #[error("Your opponent is here")]
    OpponentPresent,
    #[error("It is your move, so the game is not waiting for your opponent")]
    YourTurn,
    #[error("A game over days is won on time only when a move's days are up")]
    NotLive,
    #[error("Phrases are for an opponent at another device")]
    NobodyToTell,
    #[error("That is enough for now: say more after the next move")]
    SaidEnough,
    #[error("The rematch has already begun")]
    RematchBegun,
    #[error("This game has reached its limit of {0} actions: agree a draw or resign")]
    TooLong(usize),
}
