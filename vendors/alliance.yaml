vendor: alliance
home: https://www.alliancememory.com
