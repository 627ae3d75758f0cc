/** Called often during a long search with the share that is done. Whatever it throws stops the search. */
export type OnProgress = (share: number) => void;
