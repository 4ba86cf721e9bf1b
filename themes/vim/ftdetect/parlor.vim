" parlor's cartridges and levels. A level is a .txt, so it is known by its first three lines.
autocmd BufNewFile,BufRead *.dream,*.scenes setfiletype dream
autocmd BufRead *.txt
	\ if getline(1) =~# '^\s*\d\+\s*$' && getline(2) =~# '^\s*\d\+\s*$'
	\		&& getline(3) =~# '^[#W .PTYdDlL_=rR]*$'
	\ | set filetype=parlorlevel
	\ | endif
