# shellcheck shell=sh
# A Hub engine that never plays a legal move. It adds what it hears to the file $1, and runs $2 when
# told to go. $3, if given, is run in place of its answer to `init`.
while read -r line; do
    echo "$line" >> "$1"
    case $line in
        hub)
            echo 'A banner, with an open "quote'
            echo 'param name=variant value=pool type=enum values="pool english"'
            echo 'param name=book value=true type=bool'
            echo wait ;;
        init) eval "${3:-echo ready}" ;;
        ping) echo pong ;;
        go*) eval "$2" ;;
        quit) exit ;;
    esac
done
