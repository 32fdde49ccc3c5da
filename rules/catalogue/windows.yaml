# The commonest commands of PowerShell and cmd, in lower case. programs.yaml explains the form.

options:
  - [powershell pwsh, {content: -Command -command -c, skip: -ExecutionPolicy}]
  - [remove-item get-childitem gci move-item copy-item, {skip: -ErrorAction -Filter -Include -Exclude}]
  - [new-item set-content out-file, {skip: -ItemType -Encoding, content: -Value}]

commands:
  - {run: powershell|pwsh, as: shell}
  - {run: cmd /c|/C|//c, as: eval}
  - {run: set-location|write-host|write-output|where-object|select-object|sort-object|measure-object|format-table}
  - {run: get-childitem|gci|dir|get-item|test-path, effect: read, tags: list, on: path}
  - {run: get-content, effect: read, on: path}
  - {run: remove-item|ri, with: -Recurse -recurse, effect: delete, tags: recursive, on: path, take: piped}
  - {run: rmdir|rd|del, with: /s /S, effect: delete, tags: recursive, on: path}
  - {run: remove-item|ri|del|erase, effect: delete, on: path, take: piped}
  - {run: move-item|move, as: copy, tags: move overwrite}
  - {run: robocopy, with: /MIR /mir /PURGE, as: mirror}
  - {run: copy-item|copy|xcopy|robocopy, as: copy}
  - {run: new-item|md, effect: write, tags: create folder, on: path}
  - {run: set-content|out-file|clear-content, effect: write, tags: create overwrite, on: path, take: first}
  - {run: format-volume|clear-disk, effect: delete, tags: drop}
